// Numbers and dates as text.

import { getLanguage } from "./i18n.js";

/** @param {number} points */
export function formatSigned(points) {
  return points > 0 ? `+${points}` : String(points).replace("-", "−");
}

/** @param {string} timestamp */
export function formatDateTime(timestamp) {
  return new Date(timestamp).toLocaleString(getLanguage(), {
    dateStyle: "medium",
    timeStyle: "short",
  });
}
