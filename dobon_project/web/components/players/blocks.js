// The requests that block and unblock. Each change fires "blocks-changed" on the window.

import { api, hasCode, nextCursor } from "../../lib/api.js";
import { ensureAccount } from "../../lib/auth.js";
import { PlayerError } from "../../lib/errors.js";
import { session } from "../../lib/session.js";
import { t } from "./messages.js";

/** @param {{id: string}} player */
export async function isBlocked({ id }) {
  if (!session.token) return false;
  let cursor;
  do {
    const page = await api.get("/me/blocks", { query: { limit: 200, cursor } });
    if (page.results.some(({ player }) => player.id === id)) return true;
    cursor = nextCursor(page);
  } while (cursor);
  return false;
}

/** @param {string} username A name, or an account's id. */
export async function block(username) {
  await ensureAccount();
  await api.put("/me/blocks/{username}", { path: { username } }).catch((error) => {
    throw hasCode(error, "too_many_blocks") ? new PlayerError(t("block.tooMany")) : error;
  });
  dispatchEvent(new Event("blocks-changed"));
}

/** @param {string} username A name, or an account's id. */
export async function unblock(username) {
  await api.delete("/me/blocks/{username}", { path: { username } });
  dispatchEvent(new Event("blocks-changed"));
}
