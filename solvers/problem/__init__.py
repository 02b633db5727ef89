"""What a query means: members, terms and constraints."""
