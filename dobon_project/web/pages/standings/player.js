// A player's page: their figures, points over time and finished games, in one ruleset at a time.

import { avatar } from "../../components/game/avatar.js";
import { iconButton, linkButton } from "../../components/buttons.js";
import { cardName } from "../../components/game/card-text.js";
import { cardFace } from "../../components/game/card.js";
import { icon } from "../../components/icons.js";
import { messagePage, pageHeading, panel } from "../../components/layout.js";
import { playerName } from "../../components/game/names.js";
import { PagedList } from "../../components/paged-list.js";
import { api, hasCode } from "../../lib/api.js";
import { h, setChildren } from "../../lib/dom.js";
import { formatDateTime } from "../../lib/format.js";
import { setQuery } from "../../lib/navigation.js";
import { session } from "../../lib/session.js";
import { t } from "../../locales/standings.js";
import { formatRating, renderPoints } from "./figures.js";
import { RULESETS, oneOf, rulesetFilter } from "./filters.js";
import { LossPlot } from "./loss-plot.js";
import { PointsPlot } from "./points-plot.js";

const [GAMES_PER_PAGE, ROUNDS_PER_PAGE, REVIEWS_PER_PAGE] = [10, 200, 50];

/** @param {HTMLElement} root @param {PageRoute} route */
export async function show(root, { param, query, signal }) {
  const stats = await api
    .get("/players/{username}/stats", { path: { username: param } })
    .catch((error) => {
      if (!hasCode(error, "not_found")) throw error;
    });
  if (signal.aborted) return;
  if (!stats) {
    const link = linkButton(t("ranking"), "#/boards", "primary");
    return setChildren(root, messagePage(t("noSuchPlayer"), t("noSuchPlayerNote"), link));
  }
  const { player } = stats;
  const [dobon, den] = await Promise.all(RULESETS.map((ruleset) => renderRecord(stats, ruleset)));
  if (signal.aborted) return;

  const mostPlayed = player.scores.den.rounds > player.scores.dobon.rounds ? "den" : "dobon";
  const initial = oneOf(RULESETS, query.get("ruleset") ?? mostPlayed);
  const filter = h("form.player-filter", null, rulesetFilter(initial));
  /** @param {string} ruleset */
  const select = (ruleset) =>
    ([dobon.hidden, den.hidden] = [ruleset !== "dobon", ruleset !== "den"]);
  filter.addEventListener("change", () => {
    const ruleset = String(new FormData(filter).get("ruleset"));
    setQuery({ ruleset });
    select(ruleset);
  });
  select(initial);

  const name = playerName(player);
  const heading = pageHeading(
    name,
    player.bot ? t("bot") : name !== player.username && player.username,
  );
  const isOther = player.id !== session.account?.id;
  root.classList.add("medium");
  setChildren(
    root,
    h(
      "div.player-header",
      null,
      avatar(player.id, player),
      heading,
      isOther && menuButton(player),
      filter,
    ),
    dobon,
    den,
  );
}

/** @param {Api["PlayerPage"]["player"]} player */
function menuButton(player) {
  const open = async () =>
    (await import("../../components/players/menu.js")).openPlayerMenu(player);
  return iconButton("flag", t("blockOrReport"), open);
}

/** @param {Api["PlayerPage"]} stats @param {Game["ruleset"]} ruleset */
async function renderRecord({ player, records }, ruleset) {
  if (!player.scores[ruleset].rounds) {
    const text = t("noRounds", { game: t(`ruleset.${ruleset}`) });
    return panel(null, h("div.place-list-empty", null, icon("cards"), h("p", null, text)));
  }
  const path = { username: player.id };
  const plot = new PointsPlot((cursor) =>
    api.get("/players/{username}/scores", {
      path,
      query: { ruleset, cursor, limit: ROUNDS_PER_PAGE },
    }),
  );
  const games = new PagedList({
    load: (cursor) =>
      api.get("/players/{username}/games", {
        path,
        query: { ruleset, cursor, limit: GAMES_PER_PAGE },
      }),
    key: (game) => JSON.stringify(game), // others are not shown the ids of most games
    row: (game) => ({ element: renderGame(game) }),
    empty: t("noGames"),
  });
  const isOwn = player.id === session.account?.id;
  const losses = new LossPlot(
    (cursor) =>
      api.get("/players/{username}/reviews", {
        path,
        query: { ruleset, cursor, limit: REVIEWS_PER_PAGE },
      }),
    isOwn,
  );
  await Promise.all([plot.addPage(), losses.addPage(), games.refresh()]);
  const mistakes = losses.games.length ? losses : isOwn && h("p.muted", null, t("noReviews"));
  return h(
    "div.stack",
    null,
    panel(null, renderFigures(player.scores[ruleset], records[ruleset])),
    panel(t("pointsOverTime"), plot),
    mistakes && panel(t("pointsGivenUp"), mistakes),
    h("section.panel.place-list", null, h("h2", null, t("finishedGames")), games),
  );
}

/** @param {Api["Figures"]} scores @param {Api["Record"]} record */
function renderFigures({ points = 0, rating = null, provisional, games }, record) {
  const isProvisional = rating !== null && provisional;
  const { win_rate, calls, counters, times_called, best_hand } = record;
  /** @type {[string, Child][]} */
  const figures = [
    [t("points"), renderPoints(points)],
    [t("rating"), [formatRating(rating), isProvisional && h("span.badge", null, t("provisional"))]],
    [t("games"), games],
    [t("winRate"), win_rate === null ? "–" : `${Math.round(win_rate * 100)}%`],
    [t("calls"), calls],
    [t("counters"), counters],
    [t("timesCalled"), times_called],
    [t("bestHand"), best_hand ? renderBestHand(best_hand) : "–"],
  ];
  const items = figures.map(([name, value]) =>
    h("div", null, h("dt", null, name), h("dd", null, value)),
  );
  return [
    h("dl.player-figures", null, items),
    isProvisional && h("p.muted.small-text", null, t("provisionalNote")),
  ];
}

/** @param {Api["BestHand"]} best */
function renderBestHand({ hand, points }) {
  const label = { role: "img", "aria-label": hand.map(cardName).join(", ") };
  return [
    renderPoints(points),
    hand.length > 0 && h("span.player-hand", label, hand.map(cardFace)),
  ];
}

/** @param {Api["PastGame"]} game */
function renderGame({ game, at, ranked, players, place, won, points }) {
  const result = t("placeOf", { place: t("places").split(" ")[place - 1], players });
  const content = [
    h(
      "span.place-number",
      { "data-rank": won && 1, "aria-hidden": "true" },
      won ? icon("trophy") : place,
    ),
    h(
      "span.row-text",
      null,
      h(
        "span.place-name",
        null,
        h("strong", null, result),
        ranked && h("span.badge.green", null, t("ranked")),
      ),
      h("time.muted.small-text", { datetime: at }, formatDateTime(at)),
    ),
    h("b.number", null, renderPoints(points), icon("forward")),
  ];
  const attributes = { href: `#/replay/${game}`, title: t("replay") };
  return h(
    "li",
    null,
    game ? h("a.place-row", attributes, content) : h("div.place-row", null, content),
  );
}
