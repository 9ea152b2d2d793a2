// The parts of the screen that a replay and a review share: the bar, the stage and the address.

import { icon } from "../../components/icons.js";
import { setTitle } from "../../components/layout.js";
import { h, updateChildren } from "../../lib/dom.js";
import { setQuery } from "../../lib/navigation.js";
import { t } from "../../locales/replay.js";
import { renderResult } from "../table/result/round-summary.js";
import { renderStandings } from "../table/result/standings.js";
import { ReplayBoard } from "./board.js";

// Safari limits how often a page may change its address, and a held key would exceed that.
const SAVE_DELAY_MS = 300;

/** Also names the tab. @param {Game} game @param {string} title @param {Child[]} actions */
export function renderBar(game, title, ...actions) {
  setTitle(title);
  const name = h("bdi", null, game.name || t(`ruleset.${game.ruleset}`));
  return h(
    "header.replay-bar",
    null,
    iconLink("back", t("backToGame"), { href: `#/game/${game.id}` }),
    h("h1", null, h("small.truncate", null, name), " ", title),
    ...actions,
  );
}

/** @param {"back" | "download"} name @param {string} label @param {Record<string, string>} link */
export function iconLink(name, label, link) {
  return h("a.button.icon-button", { ...link, "aria-label": label, title: label }, icon(name));
}

/**
 * Shows a frame as the table, a round's result, or the standings, with its caption.
 * @param {import("./record.js").GameRecord} record
 */
export function createStage({ game, results }) {
  const board = new ReplayBoard(game);
  const summary = h("div.replay-summary");
  const attributes = { tabindex: 0, role: "group", "aria-label": t("replay") };
  const element = h("div.replay-stage", attributes, board, summary);
  const caption = h("p.replay-caption", { role: "status" });

  /** @param {import("./frames.js").Frame} frame @param {boolean} [hidesHands] */
  function update(frame, hidesHands = false) {
    const { event, round } = frame;
    const content =
      frame.content ||
      (event?.type === "round_ended" && renderResult(game, results[round - 1])) ||
      (event?.type === "game_ended" && renderStandings(game, event.outcome));
    [board.hidden, summary.hidden] = [Boolean(content), !content];
    updateChildren(summary, content);
    updateChildren(caption, hidesHands ? frame.textAsSeen : frame.text);
    board.update(frame, hidesHands);
  }
  return { element, caption, update };
}

/** Makes a function that keeps the page's state in its address. @param {AbortSignal} signal */
export function querySaver(signal) {
  let timer = 0;
  return (/** @type {Record<string, string>} */ query) => {
    clearTimeout(timer);
    timer = setTimeout(() => signal.aborted || setQuery(query), SAVE_DELAY_MS);
  };
}
