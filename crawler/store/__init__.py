"""The crawl's rows: its queue, its entries and their fame."""
