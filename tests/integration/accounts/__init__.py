"""Logins, tokens, profiles, standings and notifications."""
