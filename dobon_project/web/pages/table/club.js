import { api } from "../../lib/api.js";

/** A game's club. Only members see it, and a page works without it. @param {Game} game */
export async function fetchClub({ club }) {
  if (!club) return null;
  return api.get("/clubs/{club_id}", { path: { club_id: club } }).catch(() => null);
}
