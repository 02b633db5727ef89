"""From a puzzle's records to queries."""
