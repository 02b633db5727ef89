"""From meanings to clauses: what "it" is, what each edit makes of it, and what is claimed of that."""
