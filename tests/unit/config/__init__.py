"""The settings that are read from URLs."""
