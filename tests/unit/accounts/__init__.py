"""Password hashing, ratings and the webhook address check."""
