"""The web client, in Chromium."""
