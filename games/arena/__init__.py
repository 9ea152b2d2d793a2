"""The arena (`dobon arena`), which plays strategies against one another with no server.

`strategies` finds and calls a strategy, `rounds` plays one deal, `runner` spreads the deals over
processes, `stats` adds up the results, and `report` formats them.
"""
