"""`dobon backup` and `dobon restore`."""
