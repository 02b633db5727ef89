"""The query language, the named puzzles and ranking."""
