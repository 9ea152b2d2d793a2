"""`dobon serve`: a supervisor that runs a private PostgreSQL, the workers and the web server."""
