"""Tests that go through Django's test client or the services, on a throw-away PostgreSQL."""
