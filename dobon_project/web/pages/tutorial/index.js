// `#/tutorial` opens the player's unfinished tutorial, or a new one, on the table page.

import { api, hasCode, nextCursor } from "../../lib/api.js";
import { ensureAccount, withCurrentSession } from "../../lib/auth.js";
import { isTutorial } from "./identify.js";
import { findLesson, SETTINGS } from "./script.js";

/** @param {HTMLElement} _root @param {PageRoute} route */
export async function show(_root, { param, signal }) {
  if (!param) await ensureAccount();
  // The session's lock keeps two tabs from making a tutorial each.
  const id = param || (await withCurrentSession(resumeOrCreate)).id;
  // Replacing the address keeps Back from starting another tutorial.
  if (!signal.aborted) location.replace(`#/game/${encodeURIComponent(id)}`);
}

/** Tutorials are hidden from the player's games, so those that cannot go on are resigned here. */
async function resumeOrCreate() {
  const tutorials = (await loadUnfinishedGames()).filter(isTutorial);
  const resumed = tutorials.find((game) => findLesson(game) !== "off script");
  await Promise.all(tutorials.filter((game) => game !== resumed).map(resign));
  return resumed ?? api.post("/games", { body: SETTINGS, retry: true });
}

/** The list gives finished games last. */
async function loadUnfinishedGames() {
  /** @type {Game[]} */
  const games = [];
  /** @type {string | undefined} */
  let cursor;
  do {
    const page = await api.get("/me/games", { query: { cursor } });
    games.push(...page.results);
    cursor = nextCursor(page);
  } while (cursor && !games.at(-1)?.outcome);
  return games.filter(({ outcome }) => !outcome);
}

/** @param {Game} game */
async function resign({ id }) {
  try {
    await api.post("/games/{game_id}/leave", { path: { game_id: id } });
  } catch (error) {
    if (!hasCode(error, "game_not_playing", "resigned")) throw error;
  }
}
