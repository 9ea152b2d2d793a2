"""The ways in which a notification leaves the service, one module for each.

To add a channel, write a module here with `queue_notifications(notifications)`, and list that in
`notify.CHANNELS`. It runs inside the move's transaction, so it must only write rows. Send them
from a task in `accounts/tasks.py`, where a slow receiver cannot delay a game.
"""
