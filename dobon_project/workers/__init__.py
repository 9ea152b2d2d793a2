"""Celery's plumbing: the broker in PostgreSQL, and the heartbeat file for health checks."""
