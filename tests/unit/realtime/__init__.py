"""The hub and the sender of announcements."""
