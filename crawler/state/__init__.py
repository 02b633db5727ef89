"""A crawl's settings, scope and progress, which other processes read too."""
