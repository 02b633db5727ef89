"""Choosing the cheapest order in which to solve a problem."""
