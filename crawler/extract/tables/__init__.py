"""The entries of tables: lay out a grid, choose its columns by header and cells, then read its rows."""
