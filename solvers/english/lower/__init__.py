"""From a scene's clauses to a query's tree."""
