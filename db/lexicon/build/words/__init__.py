"""The tables that link words: their sounds, senses, associations and look-ups."""
