"""Every screen of the web app, for a person to look at.

    .venv/bin/python -m tests.load.screenshots FOLDER [SCREEN ...]

It shoots each screen at three sizes, in both languages, and in light, dark and large text. Open
FOLDER/index.html. A screen that scrolls sideways or logs an error is also named in the output.
"""

import sys
from itertools import product
from pathlib import Path
from random import Random
from urllib.parse import urlencode

from tests.support import staged_tables as tables
from tests.support.browser import DESK, PHONE, SHORT_PHONE, Visitor, chromium, page_of
from tests.support.node.provider import service_with_provider
from tests.support.playing import play
from tests.support.served_apps import ServedApp
from tests.support.served_games import idle_game, move
from tests.support.service import eventually

NAMES = ["Hanako", "Wolfeschlegelsteinhausenberger", "あき", "ben", "千恵", "dai", "えみ", "Fumi"]
SIZES = {"phone": PHONE, "short": SHORT_PHONE, "desk": DESK}
LOOKS = {"light": ("light", "100%"), "dark": ("dark", "100%"), "large": ("light", "200%")}


def table_screens(service, players):
    """Yields each screen's name, address and visitor, and the selectors to click there."""
    me, four = players[0], players[:4]
    cast = [me, *players[2:5]]
    yield "call", page_of(tables.can_call(cast, reaction_seconds=120)), me
    turn = page_of(tables.mid_round(four, 2))
    yield "turn", turn, me
    yield "watching", turn, None
    yield "menu", turn, me, "table-bar > button >> nth=2"
    yield "resign", turn, me, "table-bar > button >> nth=2", "dialog .destructive"
    yield "eight-seats", page_of(tables.mid_round(players, 3)), me
    yield "long-hand", page_of(tables.mid_round(four[:2], 9, house_rules={"hand_limit": None})), me
    yield "burst", page_of(tables.about_to_burst(four[:2])), me, ".draw"
    yield "missed-turn", page_of(tables.timed_out(me, service.guest(), 1)), me
    yield "away", page_of(tables.timed_out(me, service.guest(), 2)), me
    resigned = tables.mid_round(four, 1, house_rules={"skip_rank": 11, "eight": "wild_suit"})
    tables.draw_and_pass(me, resigned)
    me.post(f"{resigned}/leave").raise_for_status()
    yield "resigned", page_of(resigned), me
    yield "table-rules", page_of(resigned), four[1], "table-bar > button >> nth=1"
    deserted = tables.mid_round(four[:3], 1)
    for player in four[1:3]:
        player.post(f"{deserted}/leave").raise_for_status()
    yield "last-player", page_of(deserted), me
    yield "counter", page_of(tables.can_counter(four[:2])), me
    solo = tables.staged_game([me], "8S 5S 7D KH 2H 4D AC AD 7S", ruleset="den", bots=["hard"])
    yield "hint", page_of(solo), me, "own-seat button >> nth=0"
    yield "suit", page_of(solo), me, '[data-card="8S"]'
    called = page_of(tables.called(four))
    yield "won", called, me
    yield "lost", called, four[1]
    yield "score-sheet", called, me, "table-bar > button >> nth=0"
    yield "tenho", page_of(tables.tenho(four)), me
    finished = page_of(tables.called(four, rounds=1))
    yield "standings", finished, me
    yield "replay", finished.replace("/game/", "/replay/"), me
    reviewed = tables.with_mistakes(four[:2])
    eventually(lambda: me.get(f"{reviewed}/review").status_code == 200)
    review, next_mistake = reviewed.replace("/games", "/#/review"), "score-plot > button >> nth=1"
    yield "review", review, me
    yield "review-mistake", review, me, next_mistake
    with_bots = idle_game(
        me, players=4, bots=["normal"] * 3, rounds=4, decks=None, pace="correspondence"
    )
    play(with_bots, [me])
    eventually(lambda: me.get(f"{with_bots}/review").status_code == 200)
    yield "review-four-seats", with_bots.replace("/games", "/#/review"), me, next_mistake
    yield "tutorial", "/#/tutorial", me
    yield "private", page_of(idle_game(me, visibility="private")), None


def correspondence_screens(service, players):
    me, four = players[0], players[:4]
    yield "proposal-room", page_of(idle_game(me, pace="correspondence", decks=None)), me
    used = page_of(tables.plan_used(four))
    yield "recap", used, me
    yield "recap-list", used, me, ".recap-open"
    yield "proposal", used, me, "forced-proposal button"
    me.patch("/me/orders", json={"correspondence": {"forced": "ask"}}).raise_for_status()
    yield "plan-dropped", page_of(tables.plan_dropped(four)), me
    waiting = tables.off_turn(four, house_rules={"eight": "wild_suit", "opening_claim": False})
    picks = [f'.plan-card:has([data-card="{card}"])' for card in ("QD", "8H")]
    yield "planner", page_of(waiting), me, "off-turn-bar > button", *picks, '[name="draw"]'
    tables.plan(me, waiting, "QD", "4S", "draw")
    yield "planned", page_of(waiting), me
    yield "orders-menu", page_of(waiting), me, "table-bar > button >> nth=2"
    ended = tables.by_correspondence(four[:2], "KS AH 5C 6D QS JD 10D 9C 7S", rounds=1)
    move(me, ended, "play", card="KS")
    move(four[1], ended, "play", card="QS")
    yield "next-game", page_of(ended), me
    yield "account-orders", "/#/account/orders", me


def other_screens(service, players):
    me, long = players[:2]
    rules = {"skip_rank": 11, "eight": "wild_suit"}
    room = idle_game(me, long, players=4, bots=["hard"], decks=None, house_rules=rules)
    invitation = idle_game(long, players=3, decks=None, visibility="public")
    long.post(f"{invitation}/invitations", json={"username": NAMES[0]}).raise_for_status()
    stage_standings(service, players)
    yield "welcome", "/", None
    yield "home", "/", me
    yield "waiting-room", page_of(room), me
    yield "new-table", "/#/new", me
    yield "house-rules", "/#/new", me, "summary"
    yield "player", f"/#/player/{NAMES[1]}", me
    for name in ("queue", "boards", "rules"):
        yield name, f"/#/{name}", me
    for name in ("login", "signup", "reset"):
        yield name, f"/#/{name}", None
    yield "account", "/#/account", long
    for name in ("name", "email", "password", "vacation", "tokens", "new-token", "delete"):
        yield f"account-{name}", f"/#/account/{name}", long


def club_screens(service, players):
    me, long = players[:2]
    settings = {"rounds": 1, "pace": "correspondence", "house_rules": {"hand_limit": 6}}
    club = me.post("/clubs", json={"name": "金曜ドボンの会", "settings": settings}).json()
    path, page = f"/clubs/{club['id']}", f"/#/club/{club['id']}"
    for player in players[1:6]:
        player.post(f"{path}/join", json={"invite_code": club["invite_code"]}).raise_for_status()
    me.post(f"{path}/seasons", json={"name": "Winter"}).raise_for_status()
    for number in range(6):
        four = [me, *Random(number).sample(players[1:6], 3)]
        game = "/games/" + me.post("/games", json={"club": club["id"]}).json()["id"]
        for player in four[1:]:
            player.post(f"{game}/join").raise_for_status()
        play(game, four)
    four[1].post(f"{game}/rematch").raise_for_status()
    table = {"club": club["id"], "name": "Final", "bots": ["hard"], "invite": NAMES[1:3]}
    room = me.post("/games", json=table).json()["id"]
    players[2].delete(f"/me/invitations/{room}").raise_for_status()
    me.put(f"/me/blocks/{NAMES[-1]}").raise_for_status()
    yield "clubs", "/#/clubs", me
    yield "no-clubs", "/#/clubs", None
    yield "club-link", f"{page}?code={club['invite_code']}", None
    yield "club", page, me
    yield "club-plot", page, me, ".plot-legend button >> nth=-1"
    for name in ("members", "settings"):
        yield f"club-{name}", f"{page}/{name}", me
    yield "club-table", f"/#/new?club={club['id']}", me
    yield "host", f"/#/game/{room}", me
    yield "invited", f"/#/game/{room}", long
    yield "player-menu", f"/#/game/{room}", long, ".room-player"
    yield "rematch", page_of(game), me
    yield "account-blocks", "/#/account/blocks", me


def app_screens(service, players):
    me, long = players[:2]
    app = ServedApp(
        service, long, name="Dobon for Discord: the unofficial companion ドボンお知らせ"
    )
    form = {"client_id": app.id, "scope": "read play notify"}
    app.connect(me, form["scope"])
    waiting = app.post("device", scope="read play")
    me.post("/me/tokens", json={"name": "My bot", "scopes": ["read"]}).raise_for_status()
    pkce = {"response_type": "code", "code_challenge": "c" * 43, "code_challenge_method": "S256"}
    yield "consent", f"/#/authorize?{urlencode(form | pkce)}", long
    yield "consent-logged-out", f"/#/authorize?{urlencode(form | pkce)}", None
    yield "consent-bad", f"/#/authorize?{urlencode(form)}", me
    yield "consent-done", "/#/authorize/approved", me
    yield "device", "/#/device", me
    yield "device-consent", waiting["verification_uri_complete"], me
    yield "account-apps", "/#/account/apps", me
    yield "revoke", "/#/account/tokens", me, ".token-row .destructive"
    yield "account-providers", "/#/account/providers", me
    yield "choose-name", "/#/signup/name", me
    yield "sign-in-failed", "/#/signin/local", None


def stage_standings(service, players):
    """Gives the players ranked points, and the second one a history against bots."""
    row = """INSERT INTO accounts_standing (account_id, ruleset, period, points, games, rating,
        listed) VALUES (%s, 'dobon', 'all', %s, %s, %s, true)"""
    random = Random(1)
    for player in players:
        figures = random.randint(-400, 1200), random.randint(5, 40), random.uniform(0, 20)
        service.sql(row, player.get("/me").json()["id"], *figures)
    for _ in range(25):
        path = idle_game(players[1], players=4, bots=["easy"] * 3, decks=None)
        players[1].post(f"{path}/leave")
        eventually(lambda path=path: players[1].get(path).json()["outcome"])


def shoot(browser, service, folder, name, address, client, *clicks):
    """Shoots one screen in every way, and returns the files' names."""
    files = []
    for language in ("en", "ja"):
        visitor = Visitor(browser, service, address, client=client, locale=language)
        page = visitor.page
        page.wait_for_selector("h1")
        for selector in clicks:
            page.click(selector)
        page.wait_for_timeout(1000)
        for size, look in product(SIZES, LOOKS):
            scheme, text_size = LOOKS[look]
            page.set_viewport_size(SIZES[size])
            page.emulate_media(color_scheme=scheme)
            page.evaluate("size => (document.documentElement.style.fontSize = size)", text_size)
            if clicks:
                page.locator(clicks[-1]).evaluate("clicked => clicked.scrollIntoView()")
            files.append(f"{name}-{size}-{language}-{look}.png")
            page.screenshot(path=folder / files[-1], animations="disabled")
            if visitor.scrolls_sideways():
                print(f"{files[-1]} scrolls sideways")
        for error in visitor.errors:
            print(f"{name}: {error}")
        page.context.close()
    return files


def main(folder, *wanted):
    folder = Path(folder)
    folder.mkdir(parents=True, exist_ok=True)
    with service_with_provider() as service, chromium(notifications=True) as browser:
        players = [service.guest() for _ in NAMES]
        for player, name in zip(players, NAMES, strict=True):
            account = {"username": name, "password": "correct horse"}
            player.patch("/me", json=account).raise_for_status()
        sections = []
        for screens in (
            table_screens,
            correspondence_screens,
            other_screens,
            club_screens,
            app_screens,
        ):
            for name, *screen in screens(service, players):
                if not wanted or name in wanted:
                    files = shoot(browser, service, folder, name, *screen)
                    images = "".join(f'<img src="{file}" title="{file}"> ' for file in files)
                    sections.append(f"<h2>{name}</h2>{images}")
        (folder / "index.html").write_text("\n".join(sections))


if __name__ == "__main__":
    main(*sys.argv[1:])
