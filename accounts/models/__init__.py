from .account import Account
from .ledger import GameScore, RoundScore, Total
from .notification import Notification, NotificationType
from .outbox import Delivery, ResetRequest, Webhook
from .token import StreamTicket, Token

__all__ = [
    "Account",
    "Delivery",
    "GameScore",
    "Notification",
    "NotificationType",
    "ResetRequest",
    "RoundScore",
    "StreamTicket",
    "Token",
    "Total",
    "Webhook",
]
