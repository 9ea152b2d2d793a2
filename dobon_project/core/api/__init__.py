"""The conventions that every route shares. Nothing here knows of games or accounts."""
