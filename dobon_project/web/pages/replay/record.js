// Fetches what a replay needs, or says why the game has none.

import { linkButton } from "../../components/buttons.js";
import { messagePage } from "../../components/layout.js";
import { api, hasCode } from "../../lib/api.js";
import { session } from "../../lib/session.js";
import { t } from "../../locales/replay.js";

/** @typedef {{game: Game, gameExport: Api["Export"], results: Api["Result"][]}} GameRecord */

/** @param {string} game_id @returns {Promise<Game | void>} Nothing if logging in may reveal it. */
export function fetchGame(game_id) {
  return api.get("/games/{game_id}", { path: { game_id } }).catch((error) => {
    const mayBePrivate = hasCode(error, "not_found") && (session.account?.guest ?? true);
    if (!mayBePrivate) throw error;
  });
}

/** @param {Game} game @param {AbortSignal} signal @returns {Promise<GameRecord>} */
export async function fetchRecord(game, signal) {
  const path = { game_id: game.id };
  // An export's results have no payments, and a game has at most 100 rounds.
  const [gameExport, { results }] = await Promise.all([
    api.get("/games/{game_id}/export", { path, signal }),
    api.get("/games/{game_id}/rounds", { path, query: { limit: 100 } }),
  ]);
  return { game, gameExport, results };
}

/** @param {Game | void} game Missing if the server does not show it to this visitor. */
export function renderNoReplay(game, notOverText = t("notOver.text")) {
  const home = linkButton(t("home"), "#/");
  if (!game) {
    const logIn = linkButton(t("logIn"), "#/login", "primary");
    return messagePage(t("unavailable.logInTitle"), t("unavailable.logInText"), logIn, home);
  }
  if (game.outcome) return messagePage(t(`outcome.${game.outcome.reason}`), t("neverDealt"), home);
  const table = linkButton(t("backToGame"), `#/game/${game.id}`, "primary");
  return messagePage(t("notOver.title"), notOverText, table);
}
