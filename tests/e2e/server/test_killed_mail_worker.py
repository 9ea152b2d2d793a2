from threading import Event

from tests.support.certificates import authority_file, server_context
from tests.support.mail_server import hang, serving_mail
from tests.support.service import eventually, fresh_service


def test_a_reset_code_arrives_although_its_worker_is_killed_while_sending(tmp_path):
    is_sending = Event()

    async def hang_once(connection):
        if not is_sending.is_set():
            is_sending.set()
            await hang(connection)

    with (
        serving_mail(starttls=server_context("127.0.0.1"), login=("dobon", "a/b+c")) as server,
        fresh_service(
            DOBON_EMAIL_URL=f"smtp+tls://dobon:a/b+c@{server.address}",
            DOBON_EMAIL_FROM="ドボン <dobon@straße.example>",
            SSL_CERT_FILE=authority_file(tmp_path),
        ) as service,
        service.start().client() as client,
    ):
        server.replies["DATA"] = hang_once
        address = "max@example.com"
        account = {"username": "max", "password": "correct horse battery", "email": address}
        client.post("/accounts", json=account).raise_for_status()
        client.post("/password-reset", json={"email": address}).raise_for_status()
        eventually(is_sending.is_set)
        service.part("outbox").kill()

        # This stands for the minute that the retry waits.
        service.sql("UPDATE accounts_letter SET due_at = due_at - interval '1 minute'")
        eventually(lambda: not service.sql("SELECT 1 FROM accounts_letter"))
        assert server.received[0].mail_from == "dobon@xn--strae-oqa.example"
        code = server.message().get_content().splitlines()[2]
        reset = {"code": code, "password": "another long password"}
        assert client.post("/password-reset/confirm", json=reset).is_success
