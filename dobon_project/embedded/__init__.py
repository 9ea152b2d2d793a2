"""The whole service from one command: its own PostgreSQL, the timers and the web server."""
