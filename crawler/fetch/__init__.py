"""HTTP: polite, retried, and kept on the site."""
