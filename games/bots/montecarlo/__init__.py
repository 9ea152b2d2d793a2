"""The `hard` bot's search: determinized Monte Carlo, with greedy playouts.

A bot cannot see the other hands or the stock. So it samples complete deals that agree with what its
seat has seen (determinization), makes each legal move in every sampled deal, plays the round on (a
playout, or rollout), and picks the move that scores best. In reading order:

- `evaluate`: the entry points, `best_move` and `call_risks`.
- `observations`: what each seat's public actions reveal about its hand.
- `hand_sampling`: likely hands for one seat, by importance sampling.
- `styles`: how each kind of player chooses. Hints and reviews use these, and `hard` does not.
- `determinize`: complete deals, built from those hands.
- `playout`: the rest of the round, in each deal.
- `bitsets` and `tables`: how cards, hands and the rules are encoded as integers.

For speed, each step handles thousands of deals at once. They are held in NumPy arrays whose last
axis is the sample: `hands[seat, deal]` is one hand.
"""
