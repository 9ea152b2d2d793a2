"""The accounts app's logic: `auth`, `scores` and `notifications`, with shared locks and SQL."""
