"""Celery's plumbing: beat's schedule, the broker in PostgreSQL, and the workers' connection."""
