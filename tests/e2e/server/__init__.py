"""`dobon serve` and the other commands, over real sockets."""
