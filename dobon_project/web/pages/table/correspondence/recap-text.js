// The recap's entries as short labels for the strip, and as sentences for its dialog.

import { inlineCard } from "../../../components/game/card-text.js";
import { suitIcon } from "../../../components/game/card.js";
import { resultTitle } from "../../../components/game/event-text.js";
import { seatLabel } from "../../../components/game/names.js";
import { h } from "../../../lib/dom.js";
import { formatDateTime, formatSigned } from "../../../lib/format.js";
import { t } from "../../../locales/correspondence.js";

/** @typedef {import("./since-last-move.js").Entry} Entry */

const MAX_BRIEF_ITEMS = 5;

/** A pass, for one, is listed only in the dialog. @param {Game} game @param {Entry} entry */
export function hasBriefLabel(game, { event }) {
  return Boolean(briefLabel(game, event));
}

/**
 * The latest entries. The last result and the last move made for the player are always among them.
 * @param {Game} game @param {Entry[]} entries
 */
export function renderBrief(game, entries) {
  const ownMove = entries.findLast(({ by }) => by);
  const result = entries.findLast(({ event }) => event.type === "round_ended");
  const byPriority = new Set([ownMove, result, ...entries.toReversed()].filter(Boolean));
  const chosen = [...byPriority].slice(0, MAX_BRIEF_ITEMS);
  const count = entries.length - chosen.length;
  const items = entries
    .filter((entry) => chosen.includes(entry))
    .map(({ event, by }) => [
      "seat" in event && seatLabel(game, event.seat),
      briefLabel(game, event),
      renderCause(by),
    ]);
  if (count) items.unshift([t("recap.more", { count })]);
  return items.map((parts) => h("span.recap-item", null, ...parts));
}

/** @param {Entry} entry @param {Entry | undefined} previous @param {Child} action */
export function renderRow({ event, text, by }, previous, action) {
  const time = formatDateTime(event.at);
  const isLater = !previous || time !== formatDateTime(previous.event.at);
  const content = h(
    "span.row-text",
    null,
    isLater && h("time.help", { datetime: event.at }, time),
    h("span", null, text, " ", renderCause(by)),
  );
  return h("li", null, content, action);
}

/** @param {Entry["by"]} by */
function renderCause(by) {
  return by && h("span.badge.gold", null, t(`by.${by}`));
}

/** @param {Game} game @param {Api["Event"]} event @returns {Child} */
function briefLabel(game, event) {
  switch (event.type) {
    case "card_played":
      return [inlineCard(event.card, "★"), event.suit && ["→", suitIcon(event.suit)]];
    case "cards_drawn":
      return t("brief.drew", { count: event.count });
    case "reach_declared":
      return h("span.badge.red", null, t("reach"));
    case "reach_lapsed":
    case "game_ending":
      return t(`brief.${event.type}`);
    case "seat_changed":
      // A bot makes that seat's moves from here on. The player's own such moves are marked instead.
      if (event.seat === game.you?.seat) return null;
      if (event.status !== "away" && event.status !== "resigned") return null;
      return h("span.badge", null, t(`status.${event.status}`));
    case "round_dealt":
      return t("brief.dealt", { round: event.round });
    case "round_ended": {
      const { result } = event;
      const title = t("log.ended", { round: result.round, ending: resultTitle(game, result) });
      const points = result.points[game.you?.seat ?? 0];
      return h("b", null, title, points !== 0 && ` ${formatSigned(points)}`);
    }
  }
}
