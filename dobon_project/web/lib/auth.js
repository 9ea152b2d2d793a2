// The requests that load or create the session's account.

import { get, post } from "./api.js";
import { getToken, session, startSession } from "./session.js";

export async function loadAccount() {
  if (getToken()) session.account = await get("/me");
  dispatchEvent(new Event("session"));
}

/** Creates a guest account if there is no token. Only actions that need an account call this. */
export async function ensureAccount() {
  if (!getToken()) startSession(await post("/guests"));
}
