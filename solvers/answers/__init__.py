"""Ranking what the search finds, and presenting it."""
