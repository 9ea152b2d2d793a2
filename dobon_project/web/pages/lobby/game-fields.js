// The fields that the forms for a new table and for a quick match share.

import { choiceField, selectField } from "../../components/fields.js";
import { h, updateChildren } from "../../lib/dom.js";
import { t } from "../../locales/game-setup.js";

/**
 * The settings that both forms have.
 * @typedef {Pick<Game, "ruleset" | "pace" | "players" | "break_ends">} Basics
 */

/** @param {number} first @param {number} last @returns {[number, number][]} */
export function numberChoices(first, last) {
  return Array.from({ length: last - first + 1 }, (_, index) => [first + index, first + index]);
}

/** @param {Game["ruleset"]} [selected] */
export function rulesetField(selected = "dobon") {
  const choices = /** @type {const} */ (["dobon", "den"]);
  return choiceField(
    t("game"),
    "ruleset",
    choices.map((value) => [value, t(`ruleset.${value}`)]),
    selected,
  );
}

/** @param {Game["pace"]} [selected] */
export function paceField(selected = "live") {
  const choices = /** @type {const} */ (["live", "correspondence"]);
  return choiceField(
    t("pace"),
    "pace",
    choices.map((value) => [value, t(`pace.${value}`)]),
    selected,
  );
}

export function playersField(selected = 4) {
  return selectField(t("players"), "players", numberChoices(2, 8), selected);
}

/** @param {FormData} data */
export function readBasics(data) {
  const [ruleset, pace, players] = ["ruleset", "pace", "players"].map((name) => data.get(name));
  // In correspondence, saying "ready" would cost each player another visit in each round.
  const break_ends = pace === "live" ? "ready" : "deadline";
  return /** @type {Basics} */ ({ ruleset, pace, players: Number(players), break_ends });
}

/** Says what the chosen game and pace are. @param {HTMLFormElement} form */
export function explainBasics(form) {
  const { ruleset, pace } = readBasics(new FormData(form));
  setHelp(form, "ruleset", t(`help.${ruleset}`));
  setHelp(form, "pace", t(`help.${pace}`));
}

/**
 * Sets the text under a field, which also describes its controls to a screen reader.
 * @param {Element} root @param {string} name @param {string} text
 */
export function setHelp(root, name, text) {
  const field = /** @type {Element} */ (root.querySelector(`[data-field="${name}"]`));
  const id = `help-${name}`;
  for (const control of field.querySelectorAll("input, select"))
    control.setAttribute("aria-describedby", id);
  updateChildren(field.querySelector(".help") ?? field.appendChild(h("p.help", { id })), text);
}
