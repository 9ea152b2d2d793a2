"""Compares what the players saw with what the service holds once the killing is over."""

from tests.support.playing import all_events


def faults_at(table):
    host = table.players[0].client
    stored = len(_every(host, "/me/games"))
    if stored != len(table.games):
        yield f"{'doubled' if stored > len(table.games) else 'lost'}: a game's creation"
    for path, sides in table.games.items():
        yield from (f"{fault} in {path}" for fault in _faults_in(path, sides, table.players))


def _faults_in(path, sides, players):
    # A request settles what is overdue, so only the players' streams can show that a game ended.
    if not all(seen.is_over for seen in sides):
        yield f"stuck: streams ended at {[len(seen.events) for seen in sides]}"
    export = players[0].client.get(f"{path}/export")
    if export.status_code == 404:
        yield "lost: the whole game"
    elif export.is_success:
        for seen, player in zip(sides, players, strict=True):
            yield from move_faults(seen, export.json()["log"])
            yield from stream_faults(seen, all_events(player.client, path))
    elif all(seen.is_over for seen in sides):
        yield "lost: the end of the game"


def move_faults(seen, log):
    """The log must hold exactly the moves that the player was told it holds, in order."""
    actions = [entry["action"] for entry in log if entry["by"] == "player"]
    moves = [a["move"] for a in actions if a["type"] == "move" and a["seat"] == seen.seat]
    logged = [(move["type"], move["card"]) for move in moves]
    counts = f"seat {seen.seat} had {len(seen.moves)} moves acknowledged and {len(logged)} logged"
    if not _is_subsequence(seen.moves, logged):
        yield f"lost: {counts}"
    elif seen.moves != logged:
        yield f"doubled: {counts}"


def stream_faults(seen, events):
    numbers = [event["seq"] for event in seen.events]
    if numbers != list(range(1, len(numbers) + 1)):
        yield f"gap: seat {seen.seat} missed an event or got one twice"
    elif seen.events != events[: len(seen.events)]:
        yield f"gap: seat {seen.seat} was sent events that are not the log's"


def verify_faults(stack):
    verified = stack.run("verify")
    if verified.returncode or not verified.stdout.startswith("No faults"):
        yield f"verify: {verified.stdout}{verified.stderr}".strip()


def _is_subsequence(some, all_in_order):
    rest = iter(all_in_order)
    return all(one in rest for one in some)


def _every(client, url):
    results = []
    while url:
        page = client.get(url).raise_for_status().json()
        results, url = results + page["results"], page["next"]
    return results
