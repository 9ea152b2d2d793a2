"""Django's PostgreSQL backend, changed to fail quickly while the database is unreachable."""
