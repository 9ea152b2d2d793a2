// The fields that several forms share.

import { t } from "../lib/i18n.js";
import { select } from "./controls.js";

/**
 * A choice among words whose labels are the texts `${group}.${word}`.
 * @param {string} label @param {string} group @param {string[]} words @param {object} [more]
 */
export function among(label, group, words, more) {
  return select(
    label,
    group,
    words.map((word) => [word, t(`${group}.${word}`)]),
    words[0],
    more,
  );
}

/** @param {string} label @param {string} name @param {number[]} numbers @param {number} chosen */
export function count(label, name, numbers, chosen) {
  return select(
    label,
    name,
    numbers.map((number) => [number, number]),
    chosen,
  );
}

/** @param {object} [more] */
export const rulesetField = (more) => among(t("game"), "ruleset", ["dobon", "den"], more);
export const paceField = () => among(t("pace"), "pace", ["live", "correspondence"]);
export const playersField = () => count(t("players"), "players", [2, 3, 4, 5, 6, 7, 8], 4);
