"""The card game: one round, from its deal to its result. It knows nothing of time or accounts.

- `state`: the `Round` itself.
- `deal` and `shuffle`: how a round starts.
- `apply`: `apply_move`, the entry point for every move.
- `legality`: when a seat may play, draw, declare reach, call or counter.
- `hands`: the values that a hand makes and waits on.
- `card_effects`: which card can be played on which, and what 2s, 8s, Jokers and others do.
- `calls`: the claim and counter windows that follow a card.
- `draw`: drawing, bursting, and what happens when the stock runs out.
- `scoring`: who pays whom for each ending.
- `transitions`: small state changes that the other modules share.

The rule for a counter, for example, has three parts: `legality._counter_refusal` allows it, `calls`
asks for it, and `scoring` pays it. A call is spelled `claim` in moves, phases and results.
"""
