// The requests that load, create and end the session.

import { ApiError, api } from "./api.js";
import { adoptSession, clearSession, session, startSession, storedToken } from "./session.js";

const REVOKE_PREFIX = "revoke:";

/** Makes this tab's session the stored one, with its account as the server now has it. */
export async function syncSession() {
  const token = storedToken();
  try {
    const account = token ? await api.get("/me", { token }) : null;
    if (token === storedToken()) adoptSession({ token, account, suspended: false });
  } catch (error) {
    // `api` has already ended or suspended the session.
    if (!(error instanceof ApiError && [401, 403].includes(error.problem.status))) throw error;
  }
}

/**
 * Runs an action that depends on who is logged in, such as signing up. The session is up to date
 * when it starts, and no other tab runs such an action meanwhile.
 * @template T
 * @param {() => Promise<T>} action @returns {Promise<T>}
 */
export async function withCurrentSession(action) {
  const run = () => syncSession().then(action);
  // Browsers offer locks only over HTTPS and on localhost.
  return isSecureContext ? await navigator.locks.request("session", run) : run();
}

/** Creates a guest if nobody is logged in. Only actions that need an account call this. */
export async function ensureAccount() {
  if (session.account && session.token === storedToken()) return;
  await withCurrentSession(async () => {
    if (!session.token) startSession(await api.post("/guests", { retry: true }));
  });
}

/** Logs every tab out at once. */
export function logOut() {
  const revoked = session.token && revokeToken(session.token);
  clearSession();
  return revoked;
}

/** Revokes the token as soon as the server can be reached. @param {string} token */
export function revokeToken(token) {
  localStorage.setItem(REVOKE_PREFIX + token, "");
  return revokeOldTokens();
}

async function revokeOldTokens() {
  for (const key of Object.keys(localStorage).filter((key) => key.startsWith(REVOKE_PREFIX))) {
    const isDead = await api.post("/logout", { token: key.slice(REVOKE_PREFIX.length) }).then(
      () => true,
      (error) => error instanceof ApiError && error.problem.status === 401,
    );
    if (isDead) localStorage.removeItem(key);
  }
}

/** Keeps the session in step with the other tabs and the server. */
export function watchSession() {
  const sync = () => syncSession().catch(() => {}); // the timer below tries again
  const syncIfBehind = () => {
    const isUnloaded = session.token && !session.account && !session.suspended;
    if (isUnloaded || session.token !== storedToken()) sync();
  };
  addEventListener("storage", ({ key }) => {
    if (key === null || key === "token" || key === "accountChangedAt") sync();
  });
  addEventListener("online", revokeOldTokens);
  // A tab that the browser had frozen has missed its storage events.
  addEventListener("visibilitychange", () => document.hidden || sync());
  setInterval(syncIfBehind, 2000);
  revokeOldTokens();
  return sync();
}
