"""The `arena`, `replay` and `verify` commands."""
