"""The games app."""
