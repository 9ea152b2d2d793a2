"""Requests that wait: streams and long polls. A waiting client holds no thread or connection."""
