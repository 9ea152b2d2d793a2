"""Models for accounts, tokens, scores, notifications, devices, and what is queued to send."""

from .account import Account, InvitationsFrom, turn_types
from .device import Device, DeviceKind, Push, VapidKey
from .ledger import GameScore, RoundScore, Total
from .notification import Notification, NotificationType
from .outbox import Delivery, Letter, LetterKind, Webhook
from .standing import ALL_SEASONS, ALL_TIME, ClubStanding, Standing
from .token import StreamTicket, Token

__all__ = [
    "ALL_SEASONS",
    "ALL_TIME",
    "Account",
    "ClubStanding",
    "Delivery",
    "Device",
    "DeviceKind",
    "GameScore",
    "InvitationsFrom",
    "Letter",
    "LetterKind",
    "Notification",
    "NotificationType",
    "Push",
    "RoundScore",
    "Standing",
    "StreamTicket",
    "Token",
    "Total",
    "VapidKey",
    "Webhook",
    "turn_types",
]
