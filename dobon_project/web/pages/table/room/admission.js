import { api } from "../../../lib/api.js";
import { session } from "../../../lib/session.js";

/**
 * The visitor's latest invitation to a game or removal from it, as their notifications tell it.
 * The game's own routes say nothing to someone who has lost access.
 * @param {string} game
 */
export async function lastAdmission(game) {
  if (!session.token) return undefined;
  const query = { game, limit: 200 };
  // Without it, the page gives a vaguer reason.
  const page = await api.get("/me/notifications", { query }).catch(() => null);
  return page?.results.findLast(({ type }) => type === "invited" || type === "removed_from_game");
}
