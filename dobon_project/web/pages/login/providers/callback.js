// `#/signin/PROVIDER?code=…&state=…`, where a provider sends the browser back.

import { linkButton } from "../../../components/buttons.js";
import { hasCode } from "../../../lib/api.js";
import { setChildren } from "../../../lib/dom.js";
import { returnAfterLogin, setLoginDestination } from "../../../lib/navigation.js";
import { session } from "../../../lib/session.js";
import { statusPage } from "../../account/headings.js";
import { findAttempt, forgetAttempt } from "./attempts.js";
import { link } from "./link.js";
import { t } from "./messages.js";
import { signIn } from "./sign-in.js";

/** The refusals that end an attempt, and how each is worded. */
const REFUSALS = /** @type {const} */ ([
  ["sign_in_failed", "provider.refused"],
  ["provider_unavailable", "provider.unavailable"],
  ["identity_in_use", "provider.inUse"],
  ["provider_linked", "provider.hasOne"],
]);

/** @param {HTMLElement} root @param {PageRoute} route */
export async function show(root, { param, query }) {
  const [state, code] = [query.get("state") ?? "", query.get("code")];
  const attempt = findAttempt(state);

  /** @param {keyof typeof t.messages} message */
  function showFailure(message) {
    const title = t(attempt?.linkTo ? "provider.linkFailed" : "provider.failed");
    const again = linkButton(t("provider.again"), attempt?.startPage ?? "#/login", "primary");
    root.className = "page";
    setChildren(root, statusPage("warning", title, t(message), again));
  }

  // This also refuses a code that one provider passes off as another's.
  if (attempt?.provider.id !== param) {
    const isLoggedIn = session.account && !session.account.guest; // as after Back
    return isLoggedIn ? returnAfterLogin() : showFailure("provider.lapsed");
  }
  setLoginDestination(attempt.destination);
  if (attempt.linkTo && attempt.linkTo !== session.account?.id)
    return showFailure(session.account ? "provider.otherAccount" : "error.unauthenticated");
  if (!code) {
    const isCancelled = /denied|cancel/i.test(query.get("error") ?? ""); // each has its own word
    return showFailure(isCancelled ? "provider.cancelled" : "provider.refused");
  }
  try {
    const next = await (attempt.linkTo ? link(root, attempt, code) : signIn(attempt, code));
    forgetAttempt(state);
    location.replace(next);
  } catch (error) {
    const refusal = REFUSALS.find(([code]) => hasCode(error, code));
    if (!refusal) throw error;
    showFailure(refusal[1]);
  }
}
