"""The OAuth 2 server. Authlib speaks the protocol, and these modules store what it asks for.

`server` and the modules that it imports load Authlib, so a process imports them only on first use.
"""
