"""Models for accounts, tokens, apps, scores, notifications, devices, and what is queued to send."""

from .account import Account, InvitationsFrom, turn_types
from .device import Device, DeviceKind, Push, VapidKey
from .identity import Identity, SignInAttempt
from .ledger import GameScore, RoundScore, Total
from .notification import Notification, NotificationType
from .oauth import App, AuthorizationCode, Consent, DeviceCode, Grant
from .outbox import Delivery, Letter, LetterKind, Webhook
from .standing import ALL_SEASONS, ALL_TIME, ClubStanding, Standing
from .token import StreamTicket, Token

__all__ = [
    "ALL_SEASONS",
    "ALL_TIME",
    "Account",
    "App",
    "AuthorizationCode",
    "ClubStanding",
    "Consent",
    "Delivery",
    "Device",
    "DeviceCode",
    "DeviceKind",
    "GameScore",
    "Grant",
    "Identity",
    "InvitationsFrom",
    "Letter",
    "LetterKind",
    "Notification",
    "NotificationType",
    "Push",
    "RoundScore",
    "SignInAttempt",
    "Standing",
    "StreamTicket",
    "Token",
    "Total",
    "VapidKey",
    "Webhook",
    "turn_types",
]
