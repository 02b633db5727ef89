"""From a puzzle's wording to its records."""
