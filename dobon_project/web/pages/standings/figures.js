// How the standings write their numbers.

import { h } from "../../lib/dom.js";
import { formatSigned } from "../../lib/format.js";

/** Points with their sign, in its colour. @param {number} points */
export function renderPoints(points) {
  const colour = points > 0 ? "positive" : points < 0 ? "negative" : "";
  return h(`span.number.${colour}`, null, formatSigned(points));
}

/** @param {number | null} rating */
export function formatRating(rating) {
  return rating === null ? "–" : rating.toFixed(1).replace("-", "−");
}
