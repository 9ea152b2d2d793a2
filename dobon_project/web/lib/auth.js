// The requests that load or create the session's account.

import { get, post } from "./api.js";
import { getToken, session, startSession } from "./session.js";

export async function loadAccount() {
  if (getToken()) session.account = await get("/me");
  dispatchEvent(new Event("session"));
}

/** A newcomer becomes a guest only on doing something that needs an account. */
export async function ensureAccount() {
  if (!getToken()) startSession(await post("/guests"));
}
