import re

from homebody.homes.catalogue import load_home
from homebody.homes.store import write_home
from homebody.hub.homes import StoredHome
from tasks.caching import Hashed, cached_as, outbox

DIGEST_LETTERS = 8


@cached_as("prepare {name}")
def prepare_home(name: str, source: Hashed | None, seed: int) -> StoredHome:
    """`source` is the file that the home is read from, if it has one."""
    home = load_home(name, seed)
    path = outbox() / f"{re.sub('[^A-Za-z0-9]+', '-', home.name)}-{home.digest[:DIGEST_LETTERS]}.npz"
    write_home(home, path)
    return StoredHome(name=home.name, path=path, digest=home.digest, credit=home.credit, licence=home.licence)
