// Creating a game and going to its page.

import { postOnce } from "../lib/api.js";
import { ensureAccount } from "../lib/auth.js";
import { t } from "../lib/i18n.js";
import { button } from "./controls.js";

/** @param {Api["GameInput"]} settings @param {string} [page] */
export async function startGame(settings, page = "game") {
  await ensureAccount();
  location.hash = `/${page}/${(await postOnce("/games", settings)).id}`;
}

/** @param {"dobon" | "den"} ruleset */
export function playNow(ruleset) {
  const unhurried = { rounds: 3, turn_seconds: 120, reaction_seconds: 10, break_seconds: 4 };
  const start = () => startGame({ ruleset, bots: ["normal", "easy", "normal"], ...unhurried });
  return button(t("playNow", { game: t(`ruleset.${ruleset}`) }), start, "gold");
}
