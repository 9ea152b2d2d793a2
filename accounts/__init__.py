"""Accounts, tokens, scores, leaderboards and notifications.

This app imports nothing from `games`, though it names the rulesets and the ways a round can end. To
add a notification channel, see `accounts/services/notifications/channels/__init__.py`.
"""
