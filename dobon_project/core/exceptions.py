class OperatorError(Exception):
    """A failure that the operator can fix. `dobon` prints its message as one line."""
