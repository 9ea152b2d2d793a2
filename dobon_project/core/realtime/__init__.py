"""Streams and long polls. A waiting client holds no thread and no database connection.

A write calls `announce` after its commit, or `publish` inside its transaction. Either wakes the
topic's subscribers in the `hub` of each web process, and `version_poll` makes up for announcements
that are lost. `deferred` is how a view hands its request over to wait.
"""
