"""The routes under `/me` that need the games app: the account, its games, orders and so on."""
