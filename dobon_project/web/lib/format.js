// Numbers, times and lists as text in the visitor's language.

import { getLanguage } from "./i18n.js";

/** @type {[unit: string, seconds: number][]} */
const UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
];

/** @param {number} points */
export function formatSigned(points) {
  return points > 0 ? `+${points}` : String(points).replace("-", "−");
}

/** Expected points, with their sign and one decimal place. @param {number} points */
export function formatTenths(points) {
  const size = Math.abs(points).toFixed(1);
  return Number(size) ? `${points > 0 ? "+" : "−"}${size}` : size;
}

/** @param {string} timestamp */
export function formatDateTime(timestamp) {
  return new Date(timestamp).toLocaleString(getLanguage(), {
    dateStyle: "medium",
    timeStyle: "short",
  });
}

/**
 * Writes a length of time, rounded, in the largest unit that it holds twice.
 * @param {number} seconds @param {"long" | "short"} [unitDisplay]
 */
export function formatDuration(seconds, unitDisplay = "long", round = Math.round) {
  const [unit, size] = UNITS.find(([, size]) => seconds >= 2 * size) ?? ["second", 1];
  const language = getLanguage();
  const text = round(seconds / size).toLocaleString(language, {
    style: "unit",
    unit,
    unitDisplay,
  });
  return language === "ja" ? text.replace(" ", "") : text;
}

/** Joins texts or elements as in "A, B and C". @template {Node | string} T @param {T[]} items */
export function formatList(items) {
  const parts = new Intl.ListFormat(getLanguage()).formatToParts(items.map((_, i) => String(i)));
  return parts.map(({ type, value }) => (type === "element" ? items[Number(value)] : value));
}

/** Japanese has no space between sentences. @param {(string | false)[]} sentences */
export function joinSentences(sentences) {
  return sentences.filter(Boolean).join(getLanguage() === "ja" ? "" : " ");
}

/** Keeps a right-to-left name from reordering the plain text around it. @param {string} name */
export function isolate(name) {
  return /[\u0590-\u08ff\ufb1d-\ufeff]/.test(name) ? `\u2068${name}\u2069` : name;
}
