"""The OAuth 2 server."""
