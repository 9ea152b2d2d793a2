// Numbers and dates as text.

import { language } from "./i18n.js";

/** @param {number} points */
export function signed(points) {
  return points > 0 ? `+${points}` : String(points).replace("-", "−");
}

/** @param {string} timestamp */
export function when(timestamp) {
  return new Date(timestamp).toLocaleString(language(), {
    dateStyle: "medium",
    timeStyle: "short",
  });
}
