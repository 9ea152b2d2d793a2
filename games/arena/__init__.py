"""Strategies against one another, with no server: `dobon arena`."""
