from .account import Account
from .ledger import GameScore, RoundScore, Total
from .token import Token

__all__ = ["Account", "GameScore", "RoundScore", "Token", "Total"]
