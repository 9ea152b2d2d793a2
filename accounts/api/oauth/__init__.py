"""The OAuth 2 server: apps, consent, and the endpoints of the protocol itself."""
