class OperatorError(Exception):
    """Something that the operator can put right, said in one line."""
