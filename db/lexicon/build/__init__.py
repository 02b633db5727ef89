"""Working out the lexicon's rows from its sources."""
