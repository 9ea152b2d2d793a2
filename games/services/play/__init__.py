"""What a seated player does: make a move, change standing orders, or ask for a hint."""
