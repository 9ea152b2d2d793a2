"""Requests to a server: `address` finds it, `api` calls it, and `retry` repeats what fails."""
