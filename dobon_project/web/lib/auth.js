// The requests that load or create the session's account.

import { get, post } from "./api.js";
import { beginSession, getToken, session } from "./session.js";

export async function loadAccount() {
  if (getToken()) session.account = await get("/me");
  dispatchEvent(new Event("session"));
}

/** A newcomer becomes a guest only on doing something that needs an account. */
export async function ensureAccount() {
  if (!getToken()) beginSession(await post("/guests"));
}
