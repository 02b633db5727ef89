"""The schema and its migrations, letter keys, sets, the offline lexicon and import."""
