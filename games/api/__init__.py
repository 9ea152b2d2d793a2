"""The games app's HTTP API, with one module for each resource. `urls` lists the routes.

A view declares its input, scope and errors with `@operation`, and calls a service or a selector.
Its methods' docstrings are published as descriptions in the OpenAPI schema.
"""
