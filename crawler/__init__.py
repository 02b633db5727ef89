"""Fetching, the frontier, extraction and fame: everything that fills the database from a wiki."""
