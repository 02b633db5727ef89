"""The entries of bullets, definition lists and prose."""
