// Starting a sign-in at a provider, and remembering it until the browser comes back.
//
// An attempt is in localStorage, because a provider's own app may return in a new tab.

import { api, hasCode } from "../../../lib/api.js";
import { PlayerError } from "../../../lib/errors.js";
import { loginDestination } from "../../../lib/navigation.js";
import { t } from "./messages.js";

/** @typedef {Api["SignInProvider"]} Provider */

/**
 * @typedef {object} Attempt
 * @property {Provider} provider
 * @property {string} secret
 * @property {string} startPage
 * @property {string} destination The page that the player was on their way to.
 * @property {string} [linkTo] The account to link the provider to, if this is no login.
 * @property {number} startedAt
 */

const PREFIX = "sign-in:";
const KEPT_MS = 3_600_000; // longer than the server accepts one

/** @type {Provider[] | undefined} */
let providers;

export async function fetchProviders() {
  return (providers ??= (await api.get("/server", { token: null })).providers);
}

/** @param {Provider} provider @param {string} [linkTo] */
export async function goToProvider(provider, linkTo) {
  const request = { path: { provider: provider.id }, token: null };
  const started = await api.post("/sign-in/{provider}/start", request).catch((error) => {
    throw hasCode(error, "provider_unavailable")
      ? new PlayerError(t("provider.unavailable"))
      : error;
  });
  forgetOldAttempts();
  /** @type {Attempt} */
  const attempt = {
    provider,
    secret: started.attempt,
    startPage: location.hash,
    destination: loginDestination(),
    linkTo,
    startedAt: Date.now(),
  };
  localStorage.setItem(PREFIX + started.state, JSON.stringify(attempt));
  location.assign(started.url);
}

/** @param {string} state @returns {Attempt | null} */
export function findAttempt(state) {
  return JSON.parse(localStorage.getItem(PREFIX + state) ?? "null");
}

/** @param {string} state */
export function forgetAttempt(state) {
  localStorage.removeItem(PREFIX + state);
}

function forgetOldAttempts() {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  for (const state of keys.map((key) => key.slice(PREFIX.length)))
    if (Date.now() - Number(findAttempt(state)?.startedAt) > KEPT_MS) forgetAttempt(state);
}
