"""Reading the database for people: set sizes, members, look-ups, lists and their own SQL."""
