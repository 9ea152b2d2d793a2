# The configuration is in the image, because Compose does not notice a change to a mounted file.
FROM haproxy:3.2-alpine
COPY --chown=haproxy dobon_project/haproxy.cfg /usr/local/etc/haproxy/haproxy.cfg
