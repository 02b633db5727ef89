"""The `listplay` command, in a checkout."""

from listplay.cli import main

if __name__ == "__main__":
    main()
