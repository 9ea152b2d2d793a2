"""What a fixture holds. A release that stores something new adds a scenario for it here."""

from tests.support.playing import eager, play
from tests.support.served_apps import ServedApp
from tests.support.service import eventually

PASSWORD = "correct horse"
NAMES = ("aki", "ben", "chie", "だい")

LONG_DEADLINES = {"turn_seconds": 3600, "reaction_seconds": 3600, "break_seconds": 0}
READY_BREAKS = {**LONG_DEADLINES, "break_ends": "ready", "break_seconds": 3600}
CORRESPONDENCE = {"pace": "correspondence"}
HOUSE_RULES = {
    "dobon": {"hand_size": 3, "hand_limit": 7, "eight": "wild_suit", "barred_ranks": []},
    "den": {"jokers": 1, "hand_limit": 8, "last_card": "wins", "counter": True},
}
# Seat 0 can play the queen, which seat 1 can call with 2 + 4 + 6.
CALLABLE = {
    "decks": [["QS", "KD", "KH", "2H", "4D", "6C", "7S"]],
    "house_rules": {"hand_size": 3, "opening_claim": False},
}


class Scenarios:
    """Plays the scenarios on a running service, and keeps the games' paths and the tokens."""

    def __init__(self, service):
        self.service = service
        self.tokens, self.games = {}, {}
        self.recorded_paths = []  # what a later release must answer in the same way, for aki
        for name in NAMES:
            account = {"username": name, "password": PASSWORD}
            self.tokens[name] = ok(service.client().post("/accounts", json=account))["token"]
        self.tokens["guest"] = service.guest().token

    def player(self, name):
        return self.service.client(self.tokens[name])

    def start(self, title, *names, **settings):
        seats = len(names) + len(settings.get("bots", []))
        body = {"players": seats, "rounds": 1, **settings}
        path = "/games/" + ok(self.player(names[0]).post("/games", json=body))["id"]
        for name in names[1:]:
            ok(self.player(name).post(f"{path}/join"))
        self.games[title] = {"path": path, "players": names}
        return title

    def matchmake(self, title, ruleset):
        for name in NAMES:
            ok(self.player(name).post("/queue", json={"ruleset": ruleset, **CORRESPONDENCE}))
        last = self.player(NAMES[-1])
        game = eventually(lambda: ok(last.get("/queue"))["game"], seconds=20)
        self.games[title] = {"path": f"/games/{game}", "players": NAMES}
        return title

    def play(self, title, **until):
        game = self.games[title]
        return play(game["path"], [self.player(name) for name in game["players"]], **until)

    def begin(self, title):
        """Plays the start of a game, and stops at a player's turn."""
        self.play(title, until=lambda view: view["outcome"] or _is_under_way(view))

    def before_the_outage(self):
        self.start("a turn that fell due in an outage", "aki", "ben", rounds=2, **LONG_DEADLINES)

    def after_the_outage(self, bots):
        self.begin(self.matchmake("den, ranked", "den"))  # first, while the ratings are still alike
        for ruleset, rules in HOUSE_RULES.items():
            house = {"ruleset": ruleset, "house_rules": rules}
            self.play(self.matchmake(f"{ruleset}, ranked, finished", ruleset))
            self.play(self.start(f"{ruleset}, finished", "aki", "ben", **house, **READY_BREAKS))
            self.begin(
                self.start(f"{ruleset}, live", "ben", "chie", **house, rounds=2, **LONG_DEADLINES)
            )
            title = f"{ruleset}, by correspondence with bots"
            self.begin(self.start(title, "guest", **house, bots=bots, rounds=2, **CORRESPONDENCE))
        self.start("waiting for a player", "chie", players=2, visibility="public", **CORRESPONDENCE)
        resigned = self.games[self.start("resigned", "aki", "だい", **CORRESPONDENCE)]
        for name in resigned["players"]:
            ok(self.player(name).post(f"{resigned['path']}/leave"))

    def stop_in_a_ready_break(self):
        """Plays a first round, after which only one of the two players says that they are ready."""
        title = self.start("a break that waits", "aki", "ben", rounds=2, **CALLABLE, **READY_BREAKS)
        self.play(title, until=lambda view: view["last_result"])
        ok(self.player("aki").post(f"{self.games[title]['path']}/moves", json={"type": "ready"}))

    def give_orders(self):
        """Leaves a forced move, a dropped plan and a standing one, and an account's defaults."""
        deck = ["KS", "QS", "JS", "10S", "KH", "4D", "5D", "6D", "KD", "KC", "4C", "5C", "7S"]
        den = {"ruleset": "den", "decks": [deck], **CORRESPONDENCE}
        path = self.games[self.start("orders", "aki", "ben", "chie", **den)]["path"]
        aki, ben, chie = map(self.player, NAMES[:3])
        ok(ben.patch(f"{path}/orders", json={"forced": "auto"}))
        ok(chie.patch(f"{path}/orders", json=_plan("4C")))
        view = ok(aki.post(f"{path}/moves", json={"type": "play", "card": "KS", **_plan("QS")}))
        assert (view["round"]["top"], view["prompt"]["waiting_on"]) == ("KH", [2])
        ok(aki.patch("/me/orders", json={"correspondence": {"forced": "auto"}}))
        ok(aki.patch("/me", json={"email_types": ["invited"]}))

    def review_games(self):
        aki = self.player("aki")
        for title in ("dobon, ranked, finished", "resigned"):
            path = self.games[title]["path"] + "/review"
            eventually(lambda path=path: aki.get(path).status_code == 200)
            self.recorded_paths.append(path)
        self.recorded_paths.append("/players/aki/reviews")

    def leave_a_review_waiting(self):
        """The `bots` worker must be unable to make it."""
        path = self.games["dobon, finished"]["path"] + "/review"
        assert self.player("ben").get(path).status_code == 202

    def keep_a_club(self):
        """Leaves a club with two seasons, a game in each, and an organiser's table in play."""
        aki, body = (
            self.player("aki"),
            {"name": "金曜会", "settings": {"house_rules": {"jokers": 1}}},
        )
        club = ok(aki.post("/clubs", json=body))
        path, settings = f"/clubs/{club['id']}", {"club": club["id"], **CORRESPONDENCE}
        for name in NAMES[1:]:
            ok(self.player(name).post(f"{path}/join", json={"invite_code": club["invite_code"]}))
        for season in ("Spring", "Summer"):
            ok(aki.post(f"{path}/seasons", json={"name": season}))
            self.play(self.start(f"club, {season}", "aki", "ben", name=season, **settings))
        table = {**settings, "players": 2, "rounds": 2, "sit": False, "invite": ["ben", "chie"]}
        game = "/games/" + ok(aki.post("/games", json=table))["id"]
        for name in table["invite"]:
            ok(self.player(name).post(f"{game}/join"))
        self.games["an organiser's table"] = {"path": game, "players": table["invite"]}
        aki.delete(f"{path}/members/だい").raise_for_status()
        lists = ("", "/members", "/seasons", "/standings", "/standings?season=1", "/results")
        self.recorded_paths += (path + each for each in lists)

    def host_and_block(self):
        """Leaves a removal, a declined invitation, a block, a report and a game that is ending."""
        aki, title = self.player("aki"), "a table with a host"
        path = self.games[self.start(title, "aki", players=2, **CORRESPONDENCE)]["path"]
        ok(aki.post(f"{path}/invitations", json={"username": "ben", "hold_seat": True}))
        self.player("ben").delete(path.replace("games", "me/invitations")).raise_for_status()
        guest = ok(self.player("guest").get("/me"))["id"]
        ok(aki.put(f"/me/blocks/{guest}"))
        ok(aki.post("/reports", json={"username": guest, "reason": "other", "text": "Rude."}))
        self.recorded_paths += ["/me/blocks", f"{path}/room"]

        title = self.start(
            "the last player left", "aki", "ben", players=3, **CALLABLE, **READY_BREAKS
        )
        path = self.games[title]["path"]
        ok(aki.delete(f"{path}/players/ben"))
        ok(self.player("chie").post(f"{path}/join"))
        ok(aki.post(f"{path}/bots"))
        ok(self.player("chie").post(f"{path}/leave"))
        ok(aki.post(f"{path}/end"))
        self.games[title]["players"] = ["aki"]

    def fail_a_push(self, push_service):
        """Has an invitation's push await a retry. A later release's guard refuses its address."""
        chie = self.player("chie")
        phone = push_service.subscribe(ok(chie.get("/server"))["web_push_key"])
        phone.status = 503
        ok(self.player("aki").post("/me/devices", json={"kind": "web_push", **phone.to_json()}))
        path = self.games["waiting for a player"]["path"]
        ok(chie.post(f"{path}/invitations", json={"username": "aki"}))
        eventually(lambda: self.service.sql("SELECT 1 FROM accounts_push WHERE attempts > 0"))

    def fail_a_move(self):
        """Has a move refused with a 503, which the service records to excuse its player."""
        title = self.start("a move that failed", "aki", "ben", **CALLABLE, **LONG_DEADLINES)
        path = self.games[title]["path"]
        with self.service.connect() as stuck, stuck.transaction():
            stuck.execute("SELECT FROM games_game WHERE id = %s FOR UPDATE", [path.split("/")[-1]])
            reply = self.player("aki").post(f"{path}/moves", json={"type": "draw"})
        assert reply.status_code == 503
        eventually(lambda: self.service.sql("SELECT 1 FROM games_unservedmove WHERE failed"))

    def queue_as_a_guest(self):
        """Queues with a key, and returns that request for a later release to be sent again."""
        body = {**CORRESPONDENCE, "break_ends": "ready"}
        request = {"url": "/queue", "json": body, "headers": {"Idempotency-Key": "queue"}}
        assert ok(self.player("guest").post(**request))["status"] == "waiting"
        return request

    def fail_an_email(self):
        """Asks for a reset while the mail server is down, so that its e-mail awaits a retry."""
        ok(self.player("ben").patch("/me", json={"email": "ben@example.com"}))
        self.service.client().post("/password-reset", json={"email": "ben@example.com"})
        eventually(lambda: self.service.sql("SELECT 1 FROM accounts_letter WHERE attempts > 0"))

    def connect_an_app_and_a_provider(self):
        """Returns the form with which the app can refresh its token."""
        aki, client = self.player("aki"), self.service.client()
        app = ServedApp(self.service, aki, confidential=True)
        hook = {"url": "https://app.invalid/", "types": ["invitation_declined"]}
        ok(aki.put(f"/me/apps/{app.id}/webhook", json=hook))
        refresh = {"refresh_token": app.connect(aki, "read notify")["refresh_token"]}

        attempt = ok(client.post("/sign-in/local/start"))
        proof = {"id_token": self.service.provider.id_token("aki", attempt["nonce"])}
        proof |= {"attempt": attempt["attempt"], "current_password": PASSWORD}
        ok(aki.post("/me/identities/local", json=proof, headers={"Idempotency-Key": "link"}))
        self.recorded_paths += ["/me/apps", "/me/authorizations"]
        return {"grant_type": "refresh_token", **refresh, **app.credentials}

    def open_a_claim_window(self):
        """Opens a claim window, and returns that request for a later release to be sent again."""
        title = self.start("an open claim window", "aki", "ben", **CALLABLE, **LONG_DEADLINES)
        path, aki = self.games[title]["path"], self.player("aki")
        move = eager(ok(aki.get(path))["you"]["legal"])
        request = {"url": f"{path}/moves", "json": move, "headers": {"Idempotency-Key": "queen"}}
        assert ok(aki.post(**request))["prompt"]["kind"] == "claim"
        return {"by": "aki", "request": request}


def ok(response):
    assert response.is_success, response.text
    return response.json()


def _plan(card):
    return {"next_turn": {"moves": [{"type": "play", "card": card}]}}


def _is_under_way(view):
    return view["seq"] > 20 and view["you"]["legal"] and view["prompt"]["kind"] == "turn"
