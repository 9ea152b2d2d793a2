"""Models for accounts, tokens, scores, notifications, and queued webhooks and e-mails."""

from .account import Account
from .ledger import GameScore, RoundScore, Total
from .notification import Notification, NotificationType
from .outbox import Delivery, Letter, LetterKind, Webhook
from .standing import ALL_TIME, Standing
from .token import StreamTicket, Token

__all__ = [
    "ALL_TIME",
    "Account",
    "Delivery",
    "GameScore",
    "Letter",
    "LetterKind",
    "Notification",
    "NotificationType",
    "RoundScore",
    "Standing",
    "StreamTicket",
    "Token",
    "Total",
    "Webhook",
]
