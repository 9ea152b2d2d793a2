"""The games app, through its routes."""
