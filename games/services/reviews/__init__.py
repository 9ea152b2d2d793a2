"""Reviews on a server: `requests` starts one, and the `bots` worker makes it with `steps`."""
