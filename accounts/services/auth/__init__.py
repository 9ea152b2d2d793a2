"""Sign-up, login, tokens, password reset, e-mail verification and suspension."""
