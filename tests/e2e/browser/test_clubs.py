"""Clubs, in real Chromium."""

import csv
from collections import Counter
from pathlib import Path

from playwright.sync_api import expect

from tests.support.browser import page_of
from tests.support.client import PASSWORD
from tests.support.members import member, stored_account
from tests.support.playing import play
from tests.support.service import eventually, needs

pytestmark = needs("chromium", "npm")

BURST_RULE = "A hand that reaches 6 cards bursts"


def club_of(organiser, *others, name="Friday", **settings):
    """Makes a club through the API, and returns its path there and its invitation link."""
    body = {"name": name, "settings": settings}
    club = organiser.post("/clubs", json=body).raise_for_status().json()
    path, code = f"/clubs/{club['id']}", club["invite_code"]
    for other in others:
        other.post(f"{path}/join", json={"invite_code": code}).raise_for_status()
    return path, f"/#/club/{club['id']}?code={code}"


def signed(points):
    return f"{points:+}".replace("-", "−") if points else "0"


def shows_standings(tab, points, games):
    """The table gives each name these points and this many games, with the most points first."""
    rows = tab.page.get_by_role("table", name="Standings").locator("tbody tr")
    in_order = sorted(points.values(), reverse=True)
    expect(rows.locator("td:last-child")).to_have_text([signed(each) for each in in_order])
    for name, total in points.items():
        cells = rows.filter(has_text=name).get_by_role("cell")
        expect(cells.nth(1)).to_have_text(str(games))
        expect(cells.last).to_have_text(signed(total))


def look_again(tab):
    """Coming back to a tab refreshes it at once."""
    return tab.set_hidden(True).set_hidden(False)


def test_four_friends_play_two_games_by_their_house_rules_and_start_a_season(visit, service):
    players = [member(service) for _ in range(4)]
    host = visit(client=players[0]).press("Clubs").sees("Keep a running score").is_accessible()
    host.press("Make a club").choose(rounds=1)
    host.page.get_by_text("House rules").click()
    host.choose(**{"house_rules.hand_limit": 6}).is_accessible()
    host.lose_reply("**/api/v1/clubs").type("Make the club", name="Friday <b>")
    link = host.sees("1 member").page.get_by_label("Invitation link").input_value()
    host.allow_errors("ERR_FAILED")
    assert [club["name"] for club in players[0].get("/clubs").json()["results"]] == ["Friday <b>"]

    friends = [visit(link, client=player) for player in players[1:]]
    for friend in friends:
        friend.press("Join the club").sees(BURST_RULE).allow_errors("404")
    totals = Counter({player.name: 0 for player in players})
    shows_standings(look_again(host), totals, games=0)

    tabs, club_page = [host, *friends], host.page.url
    for name, opener in (("First", host), ("Second", friends[0])):
        opener.press("Play here").type("Create the table", name=name)
        opener.page.wait_for_url("**/#/game/*")
        path = "/games/" + opener.page.url.rpartition("/")[2]
        joiners = [tab for tab in tabs if tab is not opener]
        for tab in joiners:
            look_again(tab)
        for tab in joiners:
            tab.page.locator("section", has_text="Open tables").get_by_role("link").click()
        for tab in joiners:
            with tab.page.expect_response(f"**{path}/join"):
                tab.press("Sit down")
        for tab in tabs:
            tab.page.goto(club_page)
        game = play(path, players)
        assert (game["rules"]["hand_limit"], game["rounds"]) == (6, 1)
        totals.update({seat["player"]["username"]: seat["score"] for seat in game["seats"]})

    for tab in tabs:
        tab.allow_errors("409")  # a tab's automatic answer can lose a race with `play`
        shows_standings(look_again(tab), totals, games=2)
    for name, total in totals.items():
        expect(host.page.locator(".plot-legend").get_by_role("button", name=name)).to_contain_text(
            signed(total)
        )
    latest = host.is_accessible().control("Second")
    expect(latest).to_have_attribute("href", page_of(path).lstrip("/"))
    for seat in game["seats"]:
        expect(latest).to_contain_text(f"{seat['player']['username']} {signed(seat['score'])}")

    with host.page.expect_download() as download:
        host.press("Download as CSV")
    content = Path(download.value.path()).read_text()
    assert content.startswith("\ufeff")
    assert {
        row["player"]: int(row["points"]) for row in csv.DictReader(content.splitlines())
    } == totals

    host.press("Settings").lose_reply("**/seasons").type("Start a new season", name="Winter")
    host.double_tap("Start the season").sees("The new season has begun.").is_accessible()
    host.allow_errors("ERR_FAILED")
    seasons = players[0].get(f"/clubs/{game['club']}/seasons").json()["results"]
    assert [season["name"] for season in seasons] == ["Winter"]
    watcher = look_again(friends[0]).sees("Everyone starts at zero.").does_not_see("Recent games")
    shows_standings(watcher, dict.fromkeys(totals, 0), games=0)
    shows_standings(watcher.choose(season="all"), totals, games=2)


def test_an_organiser_opens_a_table_for_named_members_and_hears_its_result(visit, service):
    organiser, *players = (member(service) for _ in range(3))
    _, link = club_of(organiser, *players, players=2, rounds=1, house_rules={"hand_limit": 6})
    user = visit(link, client=organiser).press("Play here")
    for player in players:
        user.page.get_by_role("checkbox", name=player.name).press("Space")
    user.page.get_by_role("switch", name="without playing").press("Space")
    user.type("Create the table", name="Final").page.wait_for_url("**/#/game/*")
    path = "/games/" + user.page.url.rpartition("/")[2]
    user.press("Clubs")

    invited = visit(link, client=players[0])
    row = invited.page.locator("section", has_text="Open tables").get_by_role("link")
    expect(row).to_contain_text(["Invited"])
    for player in players:
        player.post(f"{path}/join").raise_for_status()
    game = play(path, players)
    expect(user.page.locator(".inbox-notice")).to_contain_text("Your table has finished")
    for seat in game["outcome"]["winners"]:
        expect(user.page.locator(".inbox-notice")).to_contain_text(players[seat].name)


def test_an_organiser_whom_a_host_has_removed_may_sit_down_again(visit, service):
    organiser, host = member(service), member(service)
    club, _ = club_of(organiser, host)
    path = "/games/" + host.post("/games", json={"club": club.rpartition("/")[2]}).json()["id"]
    organiser.post(f"{path}/join").raise_for_status()
    host.delete(f"{path}/players/{organiser.name}").raise_for_status()
    visit(page_of(path), client=organiser).press("Sit down").sees("2 more players")


def test_a_season_that_has_ended_keeps_its_standings_and_its_former_members(visit, service):
    organiser, leaver = member(service), member(service)
    path, _ = club_of(organiser, leaver, players=2, rounds=1, house_rules={"hand_limit": 6})
    organiser.post(f"{path}/seasons", json={}).raise_for_status()
    game = organiser.post("/games", json={"club": path.rpartition("/")[2]}).json()
    leaver.post(f"/games/{game['id']}/join").raise_for_status()
    seats = play(f"/games/{game['id']}", [organiser, leaver])["seats"]
    leaver.post(f"{path}/leave").raise_for_status()
    organiser.post(f"{path}/seasons", json={"name": "Spring"}).raise_for_status()

    user = visit(path.replace("/clubs", "/#/club"), client=organiser)
    shows_standings(user, {organiser.name: 0}, games=0)
    user.choose(season=1).sees("Former member").page.reload()
    shows_standings(user, {seat["player"]["username"]: seat["score"] for seat in seats}, games=1)
    user.choose(ruleset="den").sees("Everyone starts at zero.")
    user.press("Settings", "End the season", "End the season").sees("No season is running.")
    assert organiser.get(path).json()["season"] is None


def test_a_newcomer_joins_by_the_link_and_is_told_why_when_it_fails(visit, service):
    organiser = member(service)
    path, link = club_of(organiser)
    user = visit(link.partition("?")[0]).sees("Only members can see a club")
    user.page.goto(link)
    user.sees("You are invited").sees("Friday").is_accessible().double_tap("Join as a guest").sees(
        "2 members"
    )
    assert "code" not in user.page.url
    user.page.goto(link)
    user.sees("2 members").does_not_see("Settings")

    organiser.delete(f"{path}/members/{stored_account(service, user)['id']}").raise_for_status()
    look_again(user).sees("Only members can see a club").page.goto(link)
    user.press("Join the club").sees("An organiser removed you")
    code = organiser.post(f"{path}/invite-code").json()["invite_code"]
    user.press("My clubs").type("Join the club", link="Friday").sees("not an invitation link")
    user.type("Join the club", link=service.address + link).sees("has been replaced")
    renewed = f"{service.address}{link.partition('=')[0]}={code}"
    user.type("Join the club", link=f"Join my club. {renewed} See you!").sees("2 members")
    user.allow_errors("403", "404")

    returning = member(service)
    other = visit(renewed)
    other.page.locator("#page").get_by_role("link", name="Log in").click()
    other.type("Log in", username=returning.name, password=PASSWORD)
    other.press("Join the club").sees("3 members").allow_errors("404")


def test_a_form_that_is_out_of_date_does_not_undo_another_organisers_settings(visit, service):
    organiser = member(service)
    path, link = club_of(organiser, rounds=8, house_rules={"skip_rank": 11})
    user = visit(link, client=organiser).press("Settings").sees("Name and")

    def stored():
        club = organiser.get(path).json()
        return club["name"], club["settings"]["rounds"]

    organiser.patch(path, json={"settings": {"rounds": 2}}).raise_for_status()
    user.type("Save", name="Saturday").sees("Saved.")
    expect(user.page.get_by_label("Rounds")).to_have_value("2")
    assert stored() == ("Saturday", 2)

    organiser.patch(path, json={"name": "Sunday", "settings": {"rounds": 1}}).raise_for_status()
    user.choose(rounds=12).press("Save").sees("Replace the newer settings?")
    assert stored() == ("Sunday", 1)
    user.press("Replace them").sees("Sunday")
    eventually(lambda: stored() == ("Sunday", 12))


def test_an_organiser_manages_the_club_and_hands_it_over(visit, service):
    organiser, heir, pest = (member(service) for _ in range(3))
    path, link = club_of(organiser, heir, pest, turn_seconds=90, house_rules={"skip_rank": 11})
    user = visit(link, client=organiser).press("Settings").choose(players=3)
    user.type("Save", name="x" * 61).sees("60 characters").allow_errors("400")
    user.type("Save", name="Saturday").sees("Saved.").sees("Saturday")
    settings = organiser.get(path).json()["settings"]
    assert (settings["players"], settings["turn_seconds"]) == (3, 90)
    assert settings["rules"]["skip_rank"] == 11

    user.press("Members", f"Manage {pest.name}", "Remove from the club").sees("Their points stay")
    user.press("Remove from the club").sees("2 members").is_accessible()
    user.press("Replace the link", "Replace the link").sees("The link has been replaced.")
    shown = user.page.get_by_label("Invitation link").input_value()
    assert shown.endswith(organiser.get(path).json()["invite_code"])
    assert not shown.endswith(link)
    user.press(f"Manage {heir.name}", "Make an organiser").sees("is now an organiser")
    user.press(f"Manage {organiser.name}", "Step down").sees("You stay a member.").press(
        "Step down"
    )
    user.sees("An organiser can give you the link").press("Leave the club", "Leave the club")
    user.sees("Keep a running score")
    members = heir.get(f"{path}/members").json()["results"]
    assert [(each["player"]["id"], each["role"]) for each in members] == [(heir.id, "organiser")]
