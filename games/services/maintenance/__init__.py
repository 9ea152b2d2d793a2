"""Upkeep: verifying games, ending stuck ones, deleting accounts, and reports to the operator."""
