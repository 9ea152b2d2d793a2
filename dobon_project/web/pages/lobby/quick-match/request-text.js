// What a waiting request is for, in words.

import { h } from "../../../lib/dom.js";
import { formatDuration } from "../../../lib/format.js";
import { t } from "./messages.js";

/** @typedef {import("./request.js").Waiting} Waiting */

/** @param {Waiting} request */
export function describeWish({ ruleset, pace, players }) {
  const count = t("playerCount", { count: players });
  return [t(`ruleset.${ruleset}`), t(`pace.${pace}`), count].join(" · ");
}

/** @param {Waiting} request */
export function describeWait({ waited_seconds }) {
  return t("waited", { time: formatDuration(waited_seconds, "long", Math.floor) });
}

/** @param {Waiting} request */
export function describeBots({ bots_after_seconds, waited_seconds }) {
  if (bots_after_seconds === null) return t("bots.never");
  const left = bots_after_seconds - Math.floor(waited_seconds);
  return left > 0 ? t("bots.soon", { time: formatDuration(left) }) : t("bots.now");
}

/** @param {{isGuest: boolean, ranked: boolean}} terms */
export function describeRanking({ isGuest, ranked }) {
  if (!isGuest) return t(ranked ? "ranking.ranked" : "ranking.unranked");
  return t.nodes("ranking.guest", { signUp: h("a", { href: "#/signup" }, t("signUp")) });
}
