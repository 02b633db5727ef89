"""The file: its connection, its migrations, and the rows of names and members."""
