// Requests to the public API, which is the only one that this client uses. Each is typed from the
// schema: `api.get("/games/{game_id}", { path: { game_id } })` gives a `Game`.

import { getLanguage } from "./i18n.js";
import { dropToken, noteSuspension, session } from "./session.js";
import { sleep } from "./timers.js";

const MAX_ATTEMPTS = 6;
const TIMEOUT_MS = 10_000;
const EXPLAINED_FAILURES = ["provider_unavailable", "review_failed"];

/**
 * @typedef {object} RequestOptions
 * @property {AbortSignal} [signal] Replaces the time-out of ten seconds.
 * @property {string | null} [token] Replaces the session's token.
 * @property {boolean} [retry] Sends the request again while the network fails, under one
 *   Idempotency-Key. Only for a POST, or a request whose repeat changes nothing.
 * @property {string} [key] The Idempotency-Key of a `retry`, if it must outlast a reload.
 * @property {boolean} [keepalive] Lets the request outlive the page.
 */

/** @typedef {RequestOptions & {path?: object, query?: object, body?: unknown}} Request */

/** The server refused the request. */
export class ApiError extends Error {
  /** @param {Api["Problem"]} problem @param {number} retryAfter In seconds, or 0. */
  constructor(problem, retryAfter) {
    super(problem.detail);
    this.problem = problem;
    this.retryAfter = retryAfter;
  }
}

/** The request got no reply, or a 5xx. It may still have been carried out. */
export class NetworkError extends Error {}

/** @param {unknown} error @param {Api["Problem"]["code"][]} codes @returns {error is ApiError} */
export function hasCode(error, ...codes) {
  return error instanceof ApiError && codes.includes(error.problem.code);
}

export const api = {
  get: sender("get"),
  post: sender("post"),
  put: sender("put"),
  patch: sender("patch"),
  delete: sender("delete"),
};

/**
 * @template {HttpMethod} M
 * @param {M} method
 * @returns {<R extends ApiRoute<M>>(route: R, ...options: ApiArguments<Operation<M, R>, RequestOptions>)
 *   => Promise<ApiReply<Operation<M, R>>>}
 */
function sender(method) {
  return async (route, ...[options]) => {
    /** @type {Request} */
    const request = { token: session.token, ...options };
    return request.retry ? sendWithRetries(method, route, request) : send(method, route, request);
  };
}

/** The last request that ran out of retries. If the player repeats it, it keeps its key. */
let unanswered = { identity: "", key: "" };

/** @param {string} method @param {string} route @param {Request} request */
async function sendWithRetries(method, route, request) {
  const identity = JSON.stringify([route, request]);
  const isRepeat = unanswered.identity === identity;
  const key = request.key ?? (isRepeat ? unanswered.key : randomKey());
  unanswered = { identity: "", key: "" };
  for (let attempt = 1; ; attempt++) {
    try {
      return await send(method, route, request, key);
    } catch (error) {
      if (error instanceof ApiError) throw error;
      if (attempt === MAX_ATTEMPTS) {
        unanswered = { identity, key };
        throw error;
      }
      await sleep(500 * attempt);
    }
  }
}

/** Without a token, the server ignores a key of under 32 characters. */
function randomKey() {
  return crypto.getRandomValues(new Uint32Array(8)).join("-");
}

/** @param {string} method @param {string} route @param {Request} request @param {string} [key] */
async function send(method, route, { path, query, body, token, signal, keepalive }, key) {
  const headers = new Headers({ "Accept-Language": getLanguage() });
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (key) headers.set("Idempotency-Key", key);
  if (body) headers.set("Content-Type", "application/json");
  let response, data;
  try {
    response = await fetch(buildUrl(route, path, query), {
      method: method.toUpperCase(),
      headers,
      body: JSON.stringify(body),
      signal: signal ?? AbortSignal.timeout(TIMEOUT_MS),
      keepalive,
    });
    // Reading a CSV file as text would drop its byte-order mark.
    const isFile = response.headers.get("Content-Type")?.startsWith("text/csv");
    data = isFile ? await response.blob() : JSON.parse((await response.text()) || "null");
  } catch (cause) {
    throw new NetworkError("No reply", { cause });
  }
  if (response.ok) {
    const game = data?.events ? data.game : data;
    // The inbox learns of a move from its reply, and so needs no request of its own.
    if (game?.now && game.seats && token === session.token) {
      const detail = { game, isAction: method !== "get" };
      dispatchEvent(new CustomEvent("game-received", { detail }));
    }
    return data;
  }
  const isOurFault = response.status >= 500 && !EXPLAINED_FAILURES.includes(data?.code);
  if (isOurFault || !data?.code) throw new NetworkError(`Status ${response.status}`);
  if (token && data.code === "unauthenticated") dropToken(token);
  // At a login, the account that is suspended may not be this token's.
  if (token && data.code === "suspended" && !/^\/(login|sign-in)/.test(route))
    noteSuspension(token);
  throw new ApiError(data, Number(response.headers.get("Retry-After")));
}

/** @param {string} route @param {object} [path] @param {object} [query] */
function buildUrl(route, path = {}, query = {}) {
  for (const [name, value] of Object.entries(path))
    route = route.replace(`{${name}}`, encodeURIComponent(value));
  const search = new URLSearchParams(Object.entries(query).filter(([, value]) => value != null));
  return `/api/v1${route}${String(search) && `?${search}`}`;
}

/** Returns the `cursor` that fetches a list's next page. @param {{next: string | null}} page */
export function nextCursor({ next }) {
  return (next && new URL(next).searchParams.get("cursor")) || undefined;
}
