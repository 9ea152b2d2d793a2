// The requests that block and unblock. Each change fires "blocks-changed" on the window.

import { api, hasCode } from "../../lib/api.js";
import { ensureAccount } from "../../lib/auth.js";
import { PlayerError } from "../../lib/errors.js";
import { session } from "../../lib/session.js";
import { t } from "./messages.js";

/** @param {{id: string}} player */
export async function isBlocked({ id }) {
  if (!session.token) return false;
  const { results } = await api.get("/me/blocks", { query: { player: id } });
  return results.length > 0;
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
