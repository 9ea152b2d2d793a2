"""Opens the listening socket, with errors that an operator can act on."""

import errno
import socket

from dobon_project.core.exceptions import OperatorError


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        socket.getaddrinfo(host, None, family)
        return socket.create_server((host, port), family=family, backlog=2048)
    except socket.gaierror as error:
        raise OperatorError(f"cannot listen on {host}: no such host") from error
    except OverflowError as error:
        raise OperatorError(f"cannot listen on port {port}: ports run from 0 to 65535") from error
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise OperatorError(
                f"port {port} is already in use; pick another with --port"
            ) from error
        raise OperatorError(f"cannot listen on {host} port {port}: {error.strerror}") from error


def listener_url(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
