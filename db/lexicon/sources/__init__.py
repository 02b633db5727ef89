"""The data that the lexicon is built from: installed packages, and listplay's own lists."""
