"""PostgreSQL helpers: the backend, advisory locks, prepared statements and batched deletes."""
