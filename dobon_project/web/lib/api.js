// The public API, and nothing else.

import { language, t } from "./i18n.js";
import { forgetSession, getToken } from "./session.js";
import { sleep } from "./sleep.js";

const ATTEMPTS = 6;

export class Refusal extends Error {
  /** @param {{status: number, code: string, detail: string, game?: Game}} problem */
  constructor(problem) {
    super(problem.detail);
    this.problem = problem;
  }
}

/**
 * @param {string} method @param {string} path
 * @param {{body?: object, key?: string, signal?: AbortSignal}} [options]
 * @returns {Promise<any>}
 */
export async function request(method, path, { body, key, signal } = {}) {
  const token = getToken();
  const headers = new Headers({ "Accept-Language": language() });
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (key) headers.set("Idempotency-Key", key);
  if (body) headers.set("Content-Type", "application/json");
  let reply, answer;
  try {
    signal ??= AbortSignal.timeout(10_000);
    reply = await fetch(`/api/v1${path}`, { method, headers, body: JSON.stringify(body), signal });
    answer = JSON.parse((await reply.text()) || "null");
  } catch {
    throw new Error(t("offline"));
  }
  if (reply.ok) return answer;
  if (answer?.code === "unauthenticated" && token) forgetSession();
  throw reply.status < 500 && answer ? new Refusal(answer) : new Error(t("offline"));
}

/** @param {string} path */
export const get = (path) => request("GET", path);
/** @param {string} path @param {object} [body] */
export const post = (path, body) => request("POST", path, { body });

/** A new game or a move. Its key makes it safe to try again. @param {string} path @param {object} body */
export async function postOnce(path, body) {
  const key = crypto.getRandomValues(new Uint32Array(4)).join("-");
  for (let attempt = 1; ; attempt++) {
    try {
      return await request("POST", path, { body, key });
    } catch (error) {
      if (error instanceof Refusal || attempt === ATTEMPTS) throw error;
      await sleep(500 * attempt);
    }
  }
}
