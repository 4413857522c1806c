"""`python -m flows COMMAND`. `homebody` calls it with the environment and the servers that it needs."""

import sys

from flows.commands import main

if __name__ == "__main__":
    main(*sys.argv[1:])
