// Requests to the public API, which is the only one that this client uses.

import { getLanguage, t } from "./i18n.js";
import { clearSession, getToken, noteSuspension } from "./session.js";
import { sleep } from "./sleep.js";

const MAX_ATTEMPTS = 6;

/** A 4xx response. A network failure or a 5xx is a plain `Error`. */
export class ApiError extends Error {
  /** @param {{status: number, code: string, detail: string, game?: Game}} problem */
  constructor(problem) {
    super(problem.detail);
    this.problem = problem;
  }
}

/**
 * @param {string} method @param {string} path
 * @param {{body?: object, idempotencyKey?: string, signal?: AbortSignal}} [options]
 * @returns {Promise<any>}
 */
export async function request(method, path, { body, idempotencyKey, signal } = {}) {
  const token = getToken();
  const headers = new Headers({ "Accept-Language": getLanguage() });
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (idempotencyKey) headers.set("Idempotency-Key", idempotencyKey);
  if (body) headers.set("Content-Type", "application/json");
  let response, data;
  try {
    signal ??= AbortSignal.timeout(10_000);
    response = await fetch(`/api/v1${path}`, {
      method,
      headers,
      body: JSON.stringify(body),
      signal,
    });
    data = JSON.parse((await response.text()) || "null");
  } catch {
    throw new Error(t("offline"));
  }
  if (response.ok) return data;
  if (data?.code === "unauthenticated" && token) clearSession();
  // At a login, the account that is suspended may not be this token's.
  if (data?.code === "suspended" && token && path !== "/login") noteSuspension();
  throw response.status < 500 && data ? new ApiError(data) : new Error(t("offline"));
}

/** @param {string} path */
export const get = (path) => request("GET", path);
/** @param {string} path @param {object} [body] */
export const post = (path, body) => request("POST", path, { body });

/**
 * Posts a new game, a move or a request for a match, with retries. The idempotency key stops a
 * retry from acting twice.
 * @param {string} path @param {object} body
 */
export async function postIdempotent(path, body) {
  const idempotencyKey = crypto.getRandomValues(new Uint32Array(4)).join("-");
  for (let attempt = 1; ; attempt++) {
    try {
      return await request("POST", path, { body, idempotencyKey });
    } catch (error) {
      if (error instanceof ApiError || attempt === MAX_ATTEMPTS) throw error;
      await sleep(500 * attempt);
    }
  }
}
