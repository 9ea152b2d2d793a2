"""docker-compose.yml, run as plain processes. It needs Linux, and no container engine.

The commands, environment, order and health checks are the file's own. Each container gets a
loopback address of its own and a folder for its /tmp, and this machine's PostgreSQL, Redis and
HAProxy stand in for the images.
"""
