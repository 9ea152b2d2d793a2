"""Streams and long polls. A waiting client holds no thread and no database connection.

A write calls `publish`, `hub` receives that in each web process, and `deferred` is how a view hands
its request over to wait for it.
"""
