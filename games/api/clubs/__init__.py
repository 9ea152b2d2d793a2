"""The routes under `/clubs`. To anyone but a member, each of them answers 404."""
