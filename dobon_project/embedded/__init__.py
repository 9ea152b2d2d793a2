"""The whole service from one command: its own PostgreSQL, the timers and the web server."""


class CannotStart(Exception):
    """Something that the operator can put right, said in one line."""
