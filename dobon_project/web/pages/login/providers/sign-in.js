// Finishing a sign-in: the provider's code becomes this browser's session.

import { api } from "../../../lib/api.js";
import { revokeToken } from "../../../lib/auth.js";
import { session, setAccount } from "../../../lib/session.js";
import { switchAccount } from "../switch-account.js";
import { t } from "./messages.js";

/** @typedef {import("./attempts.js").Attempt} Attempt */

/** The page is shown afresh if the session changes meanwhile. @type {Map<string, Promise<string>>} */
const running = new Map();

/** Returns the address to go on to. @param {Attempt} attempt @param {string} code */
export function signIn(attempt, code) {
  const result = running.get(code) ?? exchange(attempt, code).finally(() => running.delete(code));
  running.set(code, result);
  return result;
}

/** @param {Attempt} attempt @param {string} code */
async function exchange({ provider, secret, startPage, destination }, code) {
  const reply = await api.post("/sign-in/{provider}", {
    path: { provider: provider.id },
    body: { attempt: secret, code },
    retry: true,
    key: secret, // a code works once, so a reload must get the first reply again
  });
  if (reply.account.id === session.account?.id) {
    // The old token stays, because this browser's push device belongs to it.
    setAccount(reply.account);
    revokeToken(reply.token);
  } else if (!(await switchAccount(async () => reply, t("login.providerHasAccount")))) {
    revokeToken(reply.token);
    return startPage;
  }
  return reply.outcome === "logged_in" ? destination : "#/signup/name";
}
