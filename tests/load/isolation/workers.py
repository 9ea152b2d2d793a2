"""Loads on the workers: a mail server that hangs, and workers that are away."""

import time
from contextlib import suppress

from tests.support.receiver import receiving
from tests.support.service import frozen

EMAILS = 200
HUNG_SECONDS = 34  # long enough for a sweep a second to take each of the outbox's 32 threads
WEBHOOK_SECONDS = 5

AWAY_SECONDS = 10
MOST_QUEUED = 20
RECOVERY_SECONDS = 2
HARD_BOTS = {"players": 8, "bots": ["hard"] * 7, "turn_seconds": 1, "break_seconds": 1}


def hung_mail(trial):
    """The mail server never answers while 200 e-mails are due, and then a webhook is due."""
    recipients, owner = [trial.guest() for _ in range(EMAILS)], trial.guest()
    for number, recipient in enumerate(recipients):
        recipient.patch("/me", {"email": f"player-{number}@example.com"}).json()
    with receiving() as receiver:
        webhook = owner.post("/me/webhooks", {"url": receiver.url, "types": ["invited"]}).json()
        with trial.measured():
            end = time.monotonic() + HUNG_SECONDS
            for recipient in recipients:
                recipient.post("/me/email/verification")
            time.sleep(max(0, end - time.monotonic()))
            owner.post(f"/me/webhooks/{webhook['id']}/test")
            delay = _seconds_until(lambda: receiver.received, WEBHOOK_SECONDS)
    trial.service.sql("DELETE FROM accounts_letter")
    connections = _hang_up(trial.service.mail_server)
    trial.note(f"{connections} connections to the mail server hung")
    trial.expect(connections, "no e-mail was attempted")
    trial.expect(delay is not None, f"the webhook did not arrive in {WEBHOOK_SECONDS} s")
    if delay is not None:
        trial.note(f"the webhook arrived in {delay:.2f} s")


def absent_workers(trial):
    """The timers worker is away for 10 s, and the bots worker for 20 s, beside `hard` bots."""
    service, host = trial.service, trial.guest()
    with trial.measured(), frozen(service.part("bots")):
        with frozen(service.part("timers")):
            paths = [host.create_game(HARD_BOTS) for _ in range(10)]
            time.sleep(AWAY_SECONDS)
            for_timers, entries = _queued(service, "timers"), _log_entries(service, paths)
        recovery = _seconds_until(lambda: _log_entries(service, paths) > entries, AWAY_SECONDS)
        time.sleep(AWAY_SECONDS)
        for_bots = _queued(service, "bots")
    turns = _log_entries(service, paths) - entries
    trial.note(f"{for_timers} messages waited for the timers worker")
    trial.note(f"{for_bots} for the bots worker, after {turns} log entries at its tables")
    trial.expect(for_timers <= MOST_QUEUED, "messages piled up for the timers worker")
    trial.expect(for_bots <= MOST_QUEUED, "messages piled up for the bots worker")
    trial.expect(recovery is not None and recovery < RECOVERY_SECONDS, "the first sweep was late")
    if recovery is not None:
        trial.note(f"the first overdue game moved {recovery:.2f} s after the worker's return")
    for path in paths:
        host.post(f"{path}/leave")


def _queued(service, queue):
    return service.sql(f"SELECT count(*) FROM pgmq.q_{queue}")[0][0]


def _log_entries(service, paths):
    ids = [path.removeprefix("/games/") for path in paths]
    return service.sql("SELECT sum(log_length) FROM games_game WHERE id = ANY(%s::uuid[])", ids)[0][
        0
    ]


def _seconds_until(condition, most):
    """How long the condition took to hold, or None if it did not in `most` seconds."""
    began = time.monotonic()
    while not condition():
        if time.monotonic() - began > most:
            return None
        time.sleep(0.05)
    return time.monotonic() - began


def _hang_up(listener):
    """Closes every connection that is waiting to be accepted, and returns their number."""
    listener.setblocking(False)
    connections = 0
    with suppress(BlockingIOError):
        while True:
            listener.accept()[0].close()
            connections += 1
    return connections
