"""Serializers that check request bodies, and the structs of responses.

A small one that only one view uses is defined beside that view. Docstrings and `help_text` are
published as descriptions in the OpenAPI schema.
"""
