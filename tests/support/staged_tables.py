"""Games staged at a known position on a running service. Each function returns its game's path.

The first player has seat 0. A deck lists each seat's four cards, the table card, and the stock.
"""

from .served_games import idle_game, move
from .service import eventually

UNHURRIED = {"reaction_seconds": 600, "break_seconds": 600, "break_ends": "ready", "rounds": 4}


def staged_game(players, deck, **settings):
    """A game at its first prompt, whose breaks wait for the players."""
    seats = len(players) + len(settings.get("bots", ()))
    decks = [each.split() for each in ([deck] if isinstance(deck, str) else deck)]
    path = idle_game(*players, **{"players": seats, "decks": decks, **UNHURRIED, **settings})
    answer_all(players, path, "ready")
    return path


def answer_all(players, path, type="decline"):
    """Makes this move for each of these players who can make it."""
    for player in players:
        if any(each["type"] == type for each in player.get(path).json()["you"]["legal"]):
            move(player, path, type)


def play(players, path, seat, card):
    """Plays a card that nobody calls."""
    move(players[seat], path, "play", card=card)
    answer_all(players, path)


def draw_and_pass(player, path):
    move(player, path, "draw")
    move(player, path, "pass")


def can_call(players, **settings):
    """Seat 0 holds 1 + 5 + 6, and is asked about seat 1's queen. For two to four players."""
    hands = ["KS AH 5C 6D", "QS JD 10D 9C", "AD 2D 4H 4C", "KH QH JH 10H"][: len(players)]
    path = staged_game(players, " ".join([*hands, "7S"]), **settings)
    play(players, path, 0, "KS")
    move(players[1], path, "play", card="QS")
    return path


def called(players, **settings):
    """The round is over: seat 0 has called seat 1's queen, for 36."""
    path = can_call(players, **settings)
    move(players[0], path, "claim")
    answer_all(players, path)
    answer_all(players, path)
    return path


def can_counter(players, **settings):
    """Seat 1 has called seat 0's 5 with 1 + 1 + 1 + 2, and seat 0 holds 1 + 2 + 2."""
    path = staged_game(players, "5S AS 2D 2C AH AD AC 2H 7S", **settings)
    move(players[0], path, "play", card="5S")
    move(players[1], path, "claim")
    return path


def tenho(players, **settings):
    """The round is over: of four players, seat 0 was dealt the turned-up king's 13."""
    deck = "AS 2H 4C 6D QS JD 10D 9C KD KC 7H 7C KH QH JH 10H KS"
    path = staged_game(players, deck, house_rules={}, **settings)
    move(players[0], path, "claim")
    answer_all(players, path)
    return path


def with_mistakes(players):
    """A finished game of two rounds for two players, in which seat 0 has made two mistakes.

    It plays Q♠ into reach when 4♠ is safe, and is called. It then lets a call on a queen go.
    """
    decks = ["QS 4S KH JH AH 2D 4C 5C 7S", "KS AH 5C 6D QS 2H 4D 6C 7S QD"]
    path = staged_game(players, decks, rounds=2)
    move(players[0], path, "play", card="QS")
    move(players[1], path, "claim")
    answer_all(players, path)
    answer_all(players, path, "ready")
    play(players, path, 0, "KS")
    play(players, path, 1, "QS")
    move(players[0], path, "draw")
    move(players[0], path, "play", card="QD")
    move(players[1], path, "claim")
    move(players[0], path, "counter")
    return path


def about_to_burst(players, **settings):
    """Seat 0 of two holds nine cards, one of which it can play. Its next card is K♦."""
    stock = "KH X1 QH 3D JH 3C 10H 9C 9H 9D KD"
    path = staged_game(players, f"4S 5D 6C 10C 2S JC QC KC 7S {stock}", **settings)
    for seat in [0, 1] * 5:
        draw_and_pass(players[seat], path)
    return path


def timed_out(player, opponent, turns):
    """Seat 0 has missed this many turns, and the opponent's vacation now stops the clock."""
    path = idle_game(player, opponent, pace="correspondence", turn_seconds=2)
    opponent.post("/me/vacation").raise_for_status()
    for turn in range(turns):
        if turn:
            draw_and_pass(opponent, path)
        eventually(lambda: opponent.get(path).json()["you"]["legal"])
    return path


def mid_round(players, turns, **settings):
    """Seat 0 draws and the others play if they can, for this many of seat 0's turns."""
    rules = {"opening_claim": False, "empty_stock": "reshuffle", **settings.pop("house_rules", {})}
    path = staged_game(players, "KS QS JH 10D", house_rules=rules, **settings)
    while True:
        prompt = players[0].get(path).json()["prompt"]
        player = players[prompt["waiting_on"][0]]
        if player is players[0] and prompt["kind"] == "turn" and (turns := turns - 1) < 0:
            return path
        legal = player.get(path).json()["you"]["legal"]
        plays = [m for m in legal if m["type"] == "play" and m["card"][0] not in "239X"]
        others = [m for m in legal if m["type"] in ("draw", "pass", "decline", "ready")]
        move(player, path, **(plays if plays and player is not players[0] else others)[0])


def by_correspondence(players, deck, **settings):
    """A correspondence game at its first turn, whose rounds follow one another with no break."""
    usual = {"pace": "correspondence", "turn_seconds": 2 * 86400, "reaction_seconds": 43200}
    return staged_game(
        players, deck, **usual | {"break_ends": "deadline", "break_seconds": 0} | settings
    )


def off_turn(players, **settings):
    """Seat 0 has played K♠, and holds 4♠, 8♥ and Q♦. For two to four players, by correspondence."""
    hands = ["KS 4S 8H QD", "QS JD 10D 9C", "JS QH KD 10C", "10S KH JH QC"][: len(players)]
    path = by_correspondence(players, " ".join([*hands, "7S KC JC 9H 9D"]), **settings)
    move(players[0], path, "play", card="KS")
    return path


def plan(player, path, *cards, **options):
    """Plans the player's next turn. In `cards`, "draw" stands for a draw."""
    moves = [
        {"type": "draw"} if card == "draw" else {"type": "play", "card": card} for card in cards
    ]
    body = {"next_turn": {"moves": moves, **options}}
    player.patch(f"{path}/orders", json=body).raise_for_status()


def plan_dropped(players, **settings):
    """It is seat 0's turn again. Its plan to play Q♦ was dropped, as a spade is needed."""
    path = off_turn(players, **settings)
    plan(players[0], path, "QD")
    draw_and_pass(players[1], path)
    for player, card in zip(players[2:], ["JS", "10S"], strict=False):
        move(player, path, "play", card=card)
    return path


def plan_used(players, **settings):
    """Of four players, seat 0's plan has played 4♠, and the others have all had another turn."""
    path = off_turn(players, **settings)
    plan(players[0], path, "QD", "4S")
    for player, card in zip(players[1:], ["QS", "JS", "10S"], strict=True):
        move(player, path, "play", card=card)
    for player in players[1:]:
        draw_and_pass(player, path)
    return path
