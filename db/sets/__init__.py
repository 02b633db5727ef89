"""The built-in sets, and the pure rules that say which of them a name belongs to."""
