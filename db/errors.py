"""The failures that a user can act on. The front doors show their messages without a traceback."""


class ListplayError(Exception):
    """Something failed, and the message says what to try."""


class UsageError(ListplayError):
    """The call itself is wrong, so repeating it cannot help."""
