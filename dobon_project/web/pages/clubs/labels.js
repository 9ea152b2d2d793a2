// How clubs and seasons are named, and which player is the viewer, on a club's pages.

import { h } from "../../lib/dom.js";
import { session } from "../../lib/session.js";
import { t } from "./messages.js";

/** @param {Api["SeasonView"]} season */
export function seasonName({ name, number }) {
  return name || t("season.numbered", { number });
}

/** A club's size and its current season. @param {Api["ClubView"]} club */
export function clubFacts({ members, season }) {
  const current = season ? [" · ", h("bdi", null, seasonName(season))] : [];
  return [t("memberCount", { count: members }), ...current];
}

/** @param {Api["BoardPlayer"]} player */
export function isMe(player) {
  return player.id === session.account?.id;
}
