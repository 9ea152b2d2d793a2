// Creating a game and going to its page.

import { api } from "../../lib/api.js";
import { ensureAccount } from "../../lib/auth.js";
import { t } from "../../locales/lobby.js";
import { button } from "../buttons.js";

/** The clocks of a live game in which nobody but bots is kept waiting. */
export const SOLO_CLOCKS = { turn_seconds: 600, reaction_seconds: 600, break_seconds: 3600 };

/** @type {Promise<void> | undefined} */
let starting;

/**
 * While one game is being created, a further call waits for that game and makes no other.
 * @param {Api["GameInput"]} settings
 */
export function startGame(settings) {
  async function start() {
    await ensureAccount();
    const game = await api.post("/games", { body: settings, retry: true });
    location.hash = `/game/${game.id}`;
  }
  return (starting ??= start().finally(() => (starting = undefined)));
}

/** @param {Game["ruleset"]} ruleset @param {string} [className] */
export function playNowButton(ruleset, className = "gold.large") {
  const start = () =>
    startGame({
      ruleset,
      rounds: 4,
      bots: ["normal", "easy", "normal"],
      break_ends: "ready",
      ...SOLO_CLOCKS,
    });
  return button(t("playNow", { game: t(`ruleset.${ruleset}`) }), start, className);
}
