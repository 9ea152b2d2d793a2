"""A real SMTP server on loopback."""

import asyncio
import email.policy
from contextlib import contextmanager
from threading import Thread

from aiosmtpd.smtp import SMTP, AuthResult

from dobon_project.config.email import email_settings


def configure(settings, url):
    """Applies a DOBON_EMAIL_URL to pytest-django's `settings`."""
    for name, value in email_settings(url).items():
        setattr(settings, name, value)


class MailServer:
    """Keeps what it accepts in `received`, as envelopes.

    `replies` maps MAIL, RCPT, DATA or QUIT to a reply that replaces the usual one. A reply may also
    be a coroutine function, which is given the connection and returns a reply or None.
    """

    def __init__(self, login):
        self.login = login
        self.received, self.replies, self.connections = [], {}, 0

    @property
    def recipients(self):
        return [address for envelope in self.received for address in envelope.rcpt_tos]

    def message(self):
        (envelope,) = self.received
        return email.message_from_bytes(envelope.content, policy=email.policy.default)

    def authenticate(self, connection, session, envelope, mechanism, given):
        is_right = (given.login.decode(), given.password.decode()) == self.login
        return AuthResult(success=is_right, handled=False)

    async def handle_MAIL(self, connection, session, envelope, address, options):
        envelope.mail_from = address
        envelope.is_encrypted = bool(connection.transport.get_extra_info("ssl_object"))
        return await self._reply("MAIL", connection) or "250 OK"

    async def handle_RCPT(self, connection, session, envelope, address, options):
        envelope.rcpt_tos.append(address)
        return await self._reply("RCPT", connection) or "250 OK"

    async def handle_DATA(self, connection, session, envelope):
        if refusal := await self._reply("DATA", connection):
            return refusal
        self.received.append(envelope)
        return "250 OK"

    async def handle_QUIT(self, connection, session, envelope):
        return await self._reply("QUIT", connection) or "221 Bye"

    async def _reply(self, command, connection):
        reply = self.replies.get(command)
        return await reply(connection) if callable(reply) else reply


async def hang(connection):
    await asyncio.Event().wait()


@contextmanager
def serving_mail(*, starttls=None, implicit_tls=None, login=None):
    """Yields a MailServer. The TLS arguments are SSLContexts, and `login` is (user, password)."""
    server, loop = MailServer(login), asyncio.new_event_loop()

    def accept():
        server.connections += 1
        return SMTP(
            server,
            hostname="mail.test",
            tls_context=starttls,
            authenticator=server.authenticate,
            auth_required=bool(login),
            auth_require_tls=bool(starttls),  # aiosmtpd does not count implicit TLS
        )

    listener = loop.run_until_complete(loop.create_server(accept, "127.0.0.1", 0, ssl=implicit_tls))
    server.address = f"127.0.0.1:{listener.sockets[0].getsockname()[1]}"
    stop = asyncio.Event()

    def run():
        with asyncio.Runner(loop_factory=lambda: loop) as runner:
            runner.run(stop.wait())
            listener.close()

    thread = Thread(target=run, daemon=True)
    thread.start()
    try:
        yield server
    finally:
        loop.call_soon_threadsafe(stop.set)
        thread.join()
