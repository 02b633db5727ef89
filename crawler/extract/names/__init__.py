"""Where a name starts and ends in a stretch of text, and which names are people's."""
