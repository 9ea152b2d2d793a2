"""Notifications: `notify` stores them, and `channels` sends them by e-mail and webhook.

To add a channel, such as push, see `channels/__init__.py`.
"""
