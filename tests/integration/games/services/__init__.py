"""The games app's timers, locking, scores and verification."""
