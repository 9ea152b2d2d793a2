"""The web process: the ASGI application around Django, and the uvicorn that `dobon web` runs."""
