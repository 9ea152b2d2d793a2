"""Notification channels: `email`, which sends with `smtp`, and `webhooks`, with `webhook_http`.

To add a channel:

1. Write a module here with a function `queue_notifications(statement, at)`. It adds a query to the
   statement that stores the notifications, such as a move's. That query reads the new rows from
   `notification`, and inserts what is to be sent. Its model belongs in `accounts/models/outbox.py`.
2. Add that function to `CHANNELS` in `accounts/services/notifications/notify.py`.
3. Send the rows from a task in `accounts/tasks.py`, where a slow receiver cannot delay a game.
   Give the task a condition in `dobon_project/workers/schedule.py`.
"""
