"""`python -m listplay`, which is how the web page starts a crawl."""

from listplay.cli import main

if __name__ == "__main__":
    main()
