import { smallHand } from "../components/cards.js";
import { grid, panel } from "../components/layout.js";
import { get } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { signed, when } from "../lib/format.js";
import { t } from "../lib/i18n.js";

/** @type {import("../router.js").Page} */
export async function show(root, name) {
  const path = `/players/${encodeURIComponent(name)}`;
  /** @type {[Api["PlayerPage"], Api["HistoryPage"]]} */
  const [{ player, records }, { results: games }] = await Promise.all([
    get(`${path}/stats`),
    get(`${path}/games?limit=200`),
  ]);
  const rulesets = /** @type {const} */ (["dobon", "den"]).map((ruleset) =>
    panel(t(`ruleset.${ruleset}`), figures(player.scores[ruleset], records[ruleset])),
  );
  const recent = games
    .slice(0, 20)
    .map(({ game, at, ruleset, place, players, points }) => [
      game ? h("a", { href: `#/replay/${game}` }, when(at)) : when(at),
      t(`ruleset.${ruleset}`),
      `${place}/${players}`,
      signed(points),
    ]);
  const lately = games.reduce((sum, game) => sum + game.points, 0);
  const totals = [player.scores.dobon.points + player.scores.den.points - lately];
  for (const game of games.toReversed()) totals.push(totals[totals.length - 1] + game.points);
  fill(
    root,
    h("h1", null, player.username),
    h("div.columns", null, rulesets),
    games.length > 0 && panel(t("pointsOverTime"), plot(totals)),
    games.length > 0 &&
      panel(t("history"), grid([t("date"), t("game"), t("place"), t("points")], recent)),
  );
}

/** @param {Api["Figures"]} scores @param {Api["Record"]} record */
function figures(scores, { win_rate, calls, counters, times_called, best_hand }) {
  /** @type {[string, import("../lib/dom.js").Child][]} */
  const rows = [
    [t("points"), signed(scores.points)],
    [t("rating"), scores.rating?.toFixed(1) ?? "–"],
    [t("games"), scores.games],
    [t("winRate"), win_rate === null ? "–" : `${Math.round(win_rate * 100)}%`],
    [t("calls"), calls],
    [t("counters"), counters],
    [t("timesCalled"), times_called],
    [t("bestHand"), best_hand ? [smallHand(best_hand.hand), signed(best_hand.points)] : "–"],
  ];
  return h(
    "dl",
    null,
    rows.flatMap(([term, value]) => [h("dt", null, term), h("dd", null, value)]),
  );
}

/** @param {string} tag @param {Record<string, string | number>} attributes @param {(Node | string)[]} children */
function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** @param {number[]} totals */
function plot(totals) {
  const [low, high] = [Math.min(0, ...totals), Math.max(0, ...totals)];
  const y = (/** @type {number} */ total) => 130 - (120 * (total - low)) / (high - low || 1);
  const points = totals.map(
    (total, index) => `${45 + (345 * index) / (totals.length - 1)},${y(total)}`,
  );
  const label = t("plot", { count: totals.length - 1, from: totals[0], to: totals.at(-1) });
  return svg(
    "svg",
    { class: "plot", viewBox: "0 0 400 140", role: "img", "aria-label": label },
    ...[...new Set([low, high])].map((total) =>
      svg("text", { x: 38, y: y(total) + 4 }, signed(total)),
    ),
    svg("line", { x1: 45, x2: 390, y1: y(0), y2: y(0) }),
    svg("polyline", { points: points.join(" ") }),
  );
}
