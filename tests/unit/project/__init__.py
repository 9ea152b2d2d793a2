"""Logging, settings checks, the schema, backup files and other parts of `dobon_project`."""
