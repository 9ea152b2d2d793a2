"""Tests that start real processes. Each is marked `slow`, by tests/conftest.py."""
