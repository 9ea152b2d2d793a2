// The requests that several of a club's pages make.

import { api, hasCode, nextCursor } from "../../lib/api.js";
import { session } from "../../lib/session.js";

/** The most that the API puts in a page. */
const MAX_PAGE_SIZE = 200;

/** Gives null to anyone but a member, as the server does not say whether the club exists. @param {string} club_id */
export async function findClub(club_id) {
  if (!session.token) return null;
  return api.get("/clubs/{club_id}", { path: { club_id } }).catch((error) => {
    if (hasCode(error, "not_found")) return null;
    throw error;
  });
}

/** @param {string} club_id */
export function loadMembers(club_id) {
  return loadAll((query) => api.get("/clubs/{club_id}/members", { path: { club_id }, query }));
}

/**
 * Every page of a list.
 * @template T
 * @param {(query: {cursor?: string, limit: number}) => Promise<{results: T[], next: string | null}>} load
 */
export async function loadAll(load) {
  /** @type {T[]} */
  const items = [];
  let cursor;
  do {
    const page = await load({ cursor, limit: MAX_PAGE_SIZE });
    items.push(...page.results);
    cursor = nextCursor(page);
  } while (cursor);
  return items;
}
