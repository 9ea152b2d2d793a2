"""Rate limits and caps: counting them, their settings, and the headers that report them."""
