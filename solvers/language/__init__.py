"""From a query's text to its tree, and from the tree to problems."""
