from homebody.cli.main import main

main()
