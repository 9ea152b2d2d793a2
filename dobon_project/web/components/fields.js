// The fields that several forms share.

import { t } from "../lib/i18n.js";
import { select } from "./controls.js";

/**
 * A select whose options are labelled with the messages `${name}.${value}`.
 * @param {string} label @param {string} name @param {string[]} values @param {object} [attributes]
 */
export function enumSelect(label, name, values, attributes) {
  return select(
    label,
    name,
    values.map((value) => [value, t(`${name}.${value}`)]),
    values[0],
    attributes,
  );
}

/** @param {string} label @param {string} name @param {number[]} numbers @param {number} selected */
export function numberSelect(label, name, numbers, selected) {
  return select(
    label,
    name,
    numbers.map((number) => [number, number]),
    selected,
  );
}

/** @param {object} [attributes] */
export const rulesetField = (attributes) =>
  enumSelect(t("game"), "ruleset", ["dobon", "den"], attributes);
export const paceField = () => enumSelect(t("pace"), "pace", ["live", "correspondence"]);
export const playersField = () => numberSelect(t("players"), "players", [2, 3, 4, 5, 6, 7, 8], 4);
