"""The DRF conventions that every route shares: input, errors, paging and rate limits."""
