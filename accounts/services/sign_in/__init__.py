"""Signing in with an OpenID Connect provider, and the identities that this links to accounts."""
