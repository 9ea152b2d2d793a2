"""The library that both apps use. It imports neither of them."""
