// A player's page: statistics, a chart of points, and recent games.

import { renderSmallHand } from "../components/cards.js";
import { dataTable, panel } from "../components/layout.js";
import { get } from "../lib/api.js";
import { h, setChildren } from "../lib/dom.js";
import { formatDateTime, formatSigned } from "../lib/format.js";
import { t } from "../lib/i18n.js";

/** @type {import("../router.js").Page} */
export async function show(root, name) {
  const path = `/players/${encodeURIComponent(name)}`;
  /** @type {[Api["PlayerPage"], Api["HistoryPage"]]} */
  const [{ player, records }, { results: games }] = await Promise.all([
    get(`${path}/stats`),
    get(`${path}/games?limit=200`),
  ]);
  const rulesetPanels = /** @type {const} */ (["dobon", "den"]).map((ruleset) =>
    panel(t(`ruleset.${ruleset}`), renderStats(player.scores[ruleset], records[ruleset])),
  );
  const recentRows = games
    .slice(0, 20)
    .map(({ game, at, ruleset, place, players, points }) => [
      game ? h("a", { href: `#/replay/${game}` }, formatDateTime(at)) : formatDateTime(at),
      t(`ruleset.${ruleset}`),
      `${place}/${players}`,
      formatSigned(points),
    ]);
  const recentPoints = games.reduce((sum, game) => sum + game.points, 0);
  const totals = [player.scores.dobon.points + player.scores.den.points - recentPoints];
  for (const game of games.toReversed()) totals.push(totals[totals.length - 1] + game.points);
  setChildren(
    root,
    h("h1", null, player.username),
    h("div.columns", null, rulesetPanels),
    games.length > 0 && panel(t("pointsOverTime"), renderChart(totals)),
    games.length > 0 &&
      panel(
        t("recentGames"),
        dataTable([t("date"), t("game"), t("place"), t("points")], recentRows),
      ),
  );
}

/** @param {Api["Figures"]} scores @param {Api["Record"]} record */
function renderStats(scores, { win_rate, calls, counters, times_called, best_hand }) {
  /** @type {[string, import("../lib/dom.js").Child][]} */
  const rows = [
    [t("points"), formatSigned(scores.points)],
    [t("rating"), scores.rating?.toFixed(1) ?? "–"],
    [t("games"), scores.games],
    [t("winRate"), win_rate === null ? "–" : `${Math.round(win_rate * 100)}%`],
    [t("calls"), calls],
    [t("counters"), counters],
    [t("timesCalled"), times_called],
    [
      t("bestHand"),
      best_hand ? [renderSmallHand(best_hand.hand), formatSigned(best_hand.points)] : "–",
    ],
  ];
  return h(
    "dl",
    null,
    rows.flatMap(([term, value]) => [h("dt", null, term), h("dd", null, value)]),
  );
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** @param {number[]} totals */
function renderChart(totals) {
  const [low, high] = [Math.min(0, ...totals), Math.max(0, ...totals)];
  const y = (/** @type {number} */ total) => 130 - (120 * (total - low)) / (high - low || 1);
  const coordinates = totals.map(
    (total, index) => `${45 + (345 * index) / (totals.length - 1)},${y(total)}`,
  );
  const label = t("chartLabel", { count: totals.length - 1, from: totals[0], to: totals.at(-1) });
  return svg(
    "svg",
    { class: "plot", viewBox: "0 0 400 140", role: "img", "aria-label": label },
    ...[...new Set([low, high])].map((total) =>
      svg("text", { x: 38, y: y(total) + 4 }, formatSigned(total)),
    ),
    svg("line", { x1: 45, x2: 390, y1: y(0), y2: y(0) }),
    svg("polyline", { points: coordinates.join(" ") }),
  );
}
