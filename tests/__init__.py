"""The tests, in tiers: `unit`, `integration` and `e2e`. `load` holds the benchmarks.

Every shared helper is in `support`, and the other folders never import one another.
"""
