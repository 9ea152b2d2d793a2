"""The form for a new table, and house rules in words, in real Chromium."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.members import member
from tests.support.service import needs

pytestmark = needs("chromium", "npm")

DESCRIBE_EVERY_VALUE = """async options => {
    const { describeRule } = await import("/static/web/components/game/house-rules.js");
    return options.map(({ name, values, multiple }) =>
        (multiple ? [[], values, ...values.map((value) => [value])] : values)
            .map((value) => describeRule(name, value)));
}"""


def field(user, name):
    return user.page.locator(f'[data-field="{name}"]')


def house_rules(**rules):
    return {f"house_rules.{option}": value for option, value in rules.items()}


@pytest.mark.parametrize(
    ("locale", "sentence", "label"),
    [("en", r"[A-Z\d][^_{}]+\.", r"[A-Z][^_]+"), ("ja", r"[^a-z_{}]+。", r"[^a-z_]+")],
    ids=["en", "ja"],
)
def test_every_value_of_every_option_has_a_sentence(visit, service, locale, sentence, label):
    options = service.client().get("/rulesets").json()["options"]
    page = visit("/#/new", locale=locale).page
    sentences = [each for option in page.evaluate(DESCRIBE_EVERY_VALUE, options) for each in option]
    assert [each for each in sentences if not re.fullmatch(sentence, each)] == []
    assert [each for each in sentences if re.search("null|undefined|true|false", each)] == []
    assert len(set(sentences)) == len(sentences) > 80

    labels = page.locator("details .field > :is(legend, label)")
    expect(labels).to_have_text([re.compile(f"^{label}$")] * len(options))
    choices = page.locator("details :is(.choices span, option)").all_text_contents()
    assert [choice for choice in choices if choice[0].islower()] == []


def test_house_rules_survive_language_and_back_and_reach_the_game(visit, service):
    me = service.guest()
    user = visit("/#/new", client=me).choose(players=2)
    user.page.get_by_text("House rules").click()
    user.choose(**house_rules(hand_size=6, skip_rank=11)).sees("Jacks skip the next player.")
    user.choose(ruleset="den").sees("There is no reach")
    user.page.get_by_role("switch", name="Self-draw").uncheck()
    user.sees("3 changed").is_accessible().press("日本語").sees("Jを出すと、次の人を飛ばします。")
    user.press("English", "Ranking").sees("Only ranked play")
    user.page.go_back()
    user.sees("3 changed").press("Create the table").sees("Waiting for players")
    expect(user.page.locator(".house-rules li")).to_have_text(
        [
            "Each player is dealt 6 cards.",
            "Jacks skip the next player.",
            "You cannot call on your own draw.",
        ]
    )
    (game,) = me.get("/me/games").json()["results"]
    den = me.get("/rulesets").json()["results"][1]["rules"]
    assert game["rules"] == den | {"hand_size": 6, "skip_rank": 11, "self_draw_win": False}
    assert (game["players"], game["break_ends"], game["turn_seconds"]) == (2, "ready", 30)


def test_an_impossible_table_is_refused_beside_the_field_in_a_players_words(visit, service):
    me = service.guest()
    user = visit("/#/new", client=me)

    def is_refused(name, words):
        user.press("Create the table")
        expect(field(user, name).get_by_role("alert")).to_contain_text(words)
        user.does_not_see("_")

    user.choose(bots=3, players=2).sees("Just you and the bots")
    expect(field(user, "bots").locator("option:enabled")).to_have_text(["0", "1"])
    user.choose(players=8, bots=3)
    user.page.get_by_text("House rules").click()
    user.choose(**house_rules(skip_rank=9))
    user.page.get_by_text("House rules").click()
    is_refused("house_rules.reverse_rank", "This card already skips a player.")
    user.choose(**house_rules(skip_rank=3, hand_size=7))
    is_refused("house_rules.hand_size", "Too few cards would be left")
    user.choose(**house_rules(hand_limit=6))
    is_refused("house_rules.hand_size", "would burst at the deal")
    assert me.get("/me/games").json()["results"] == []

    user.press("Go back to the standard rules").choose(pace="correspondence", level="hard")
    user.press("Create the table").sees("Waiting for players").does_not_see("House rules")
    (game,) = me.get("/me/games").json()["results"]
    assert [seat["bot_level"] for seat in game["seats"]] == [None, "hard", "hard", "hard"]
    assert (game["break_ends"], game["turn_seconds"]) == ("deadline", 24 * 3600)
    user.allow_errors("400")


def test_an_organiser_opens_a_clubs_table_for_two_members_without_sitting(visit, service):
    organiser, *others = (member(service) for _ in range(4))
    defaults = {"players": 2, "rounds": 3, "turn_seconds": 90}
    settings = defaults | {"house_rules": {"skip_rank": 11, "hand_size": 6}}
    club = organiser.post("/clubs", json={"name": "Friday", "settings": settings}).json()
    for other in others:
        other.post(f"/clubs/{club['id']}/join", json={"invite_code": club["invite_code"]})
    user = visit(f"/#/new?club={club['id']}", client=organiser)
    user.sees("2 changed").sees("90 seconds for each turn").does_not_see("Who can join")
    user.page.get_by_text("House rules").click()
    user.choose(**house_rules(skip_rank="null"))
    for other in others[:2]:
        user.page.get_by_label(other.name).check()
    user.type("Create the table", name="Final")
    expect(field(user, "invite").get_by_role("alert")).to_contain_text("seats for only 1")
    user.is_accessible().page.get_by_role("switch", name="without playing").check()
    user.press("Create the table").page.wait_for_url("**/#/game/*")

    (game,) = organiser.get(f"/clubs/{club['id']}/games").json()["results"]
    assert {name: game[name] for name in defaults} == defaults
    assert (game["name"], game["seats"], game["held_seats"]) == ("Final", [], 2)
    assert (game["rules"]["skip_rank"], game["rules"]["hand_size"]) == (None, 6)
    assert [len(other.get("/me/invitations").json()["results"]) for other in others] == [1, 1, 0]
