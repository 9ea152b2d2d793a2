"""Upkeep: verifying games against their logs, ending stuck games and deleting accounts."""
