"""The failure that ends the bot."""


class BotError(Exception):
    """The bot cannot go on until its author acts. `dobon bot` prints the message and exits."""
