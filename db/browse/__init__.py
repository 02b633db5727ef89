"""Reading the database for people: set sizes, members, lists and their own SQL."""
