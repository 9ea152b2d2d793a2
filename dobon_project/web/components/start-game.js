// Creating a game and going to its page.

import { postIdempotent } from "../lib/api.js";
import { ensureAccount } from "../lib/auth.js";
import { t } from "../lib/i18n.js";
import { button } from "./controls.js";

/** @param {Api["GameInput"]} settings @param {string} [route] */
export async function startGame(settings, route = "game") {
  await ensureAccount();
  location.hash = `/${route}/${(await postIdempotent("/games", settings)).id}`;
}

/** @param {"dobon" | "den"} ruleset */
export function playNowButton(ruleset) {
  const settings = { rounds: 3, turn_seconds: 120, reaction_seconds: 10, break_seconds: 4 };
  const start = () => startGame({ ruleset, bots: ["normal", "easy", "normal"], ...settings });
  return button(t("playNow", { game: t(`ruleset.${ruleset}`) }), start, "gold");
}
