// The question that an app's request puts to the player, and the page that follows their answer.

import { button, linkButton } from "../../components/buttons.js";
import { playerLabel } from "../../components/game/names.js";
import { icon } from "../../components/icons.js";
import { pageHeading, panel } from "../../components/layout.js";
import { api, hasCode } from "../../lib/api.js";
import { ensureAccount, logOut, syncSession } from "../../lib/auth.js";
import { h, setChildren } from "../../lib/dom.js";
import { PlayerError } from "../../lib/errors.js";
import { isolate } from "../../lib/format.js";
import { reloadPage, setLoginDestination } from "../../lib/navigation.js";
import { session } from "../../lib/session.js";
import { statusPage } from "../account/headings.js";
import { t } from "./messages.js";

/** @typedef {Api["AuthorizationRequest"]} Question */
/** @typedef {{request: string} | {user_code: string}} Request */
/** @typedef {(typeof ANSWERS)[number]} Answer */

const ANSWERS = /** @type {const} */ (["approved", "refused", "ignored"]);
const SCOPE_ICONS = /** @type {const} */ ({ read: "eye", play: "cards", notify: "bell" });

/**
 * @param {HTMLElement} root @param {Question} question @param {Request} request
 * @param {(answer: Answer, redirect: string | null) => void} onAnswer
 */
export function showConsent(root, question, request, onAnswer) {
  const { app, scopes, site } = question;
  const shownToken = session.token;

  async function allow() {
    await syncSession();
    if (session.token !== shownToken)
      throw new PlayerError(t(session.token ? "consent.accountChanged" : "error.unauthenticated"));
    await ensureAccount();
    onAnswer("approved", (await send(request, true)).redirect_to);
  }
  async function refuse() {
    // A redirect carries its own refusal. Only an account can tell a waiting device of one.
    if ("request" in request) return onAnswer("refused", question.redirect_to);
    if (!session.token) return onAnswer("ignored", null);
    await send(request, false);
    onAnswer("refused", null);
  }

  const origin = app.owner
    ? t.nodes("consent.owner", { name: strong(playerLabel(app.owner)) })
    : t("consent.builtIn");
  const permissions = scopes.map((scope) =>
    h("li", null, icon(SCOPE_ICONS[scope]), t(`consent.${scope}`)),
  );
  root.classList.add("narrow", "consent-page");
  setChildren(
    root,
    pageHeading(t("consent.title", { app: isolate(app.name) }), origin),
    "user_code" in request && codeWarning(request.user_code),
    panel(
      t("consent.may"),
      h("ul.consent-scopes", null, permissions),
      h("p.muted.small-text", null, t("consent.never")),
    ),
    h(
      "p.consent-account",
      null,
      session.account &&
        h("span", null, t.nodes("consent.as", { name: strong(playerLabel(session.account)) })),
      site && h("span", null, t.nodes("consent.site", { site: strong(site) })),
    ),
    h(
      "div.consent-answers",
      null,
      button(t("consent.refuse"), refuse, "large"),
      // A player who has an account must not connect a new guest by habit.
      shownToken
        ? button(t("consent.allow"), allow, "primary.large")
        : linkButton(t("logIn"), "#/login", "primary.large"),
    ),
    h("div.button-row.consent-logins", null, otherAccountButtons(allow)),
  );
}

/** @param {Answer} answer @param {string | null} [redirect] */
export function answeredPage(answer, redirect) {
  setLoginDestination("#/"); // the answer was not that of whoever logs in next
  return statusPage(
    answer === "approved" ? "check" : "close",
    t(`consent.${answer}`),
    t(answer === "ignored" ? "consent.ignoredNote" : "consent.doneNote"),
    redirect && linkButton(t("consent.return"), redirect, "primary"),
    linkButton(t("home"), "#/"),
  );
}

/** @param {string} param @returns {param is Answer} */
export const isAnswer = (param) => ANSWERS.some((answer) => answer === param);

/** @param {Request} request @param {boolean} approve */
function send(request, approve) {
  const body = { ...request, approve };
  return api.post("/me/authorizations", { body, retry: true }).catch((error) => {
    if (hasCode(error, "too_many_connected_apps")) throw new PlayerError(t("consent.tooMany"));
    // The request has lapsed since it was shown, and the page will now say so.
    if (hasCode(error, "invalid", "bad_authorization_request")) reloadPage();
    throw error;
  });
}

/** @param {string} typed */
function codeWarning(typed) {
  const letters = typed
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[^A-Z0-9]/g, "");
  const code = h("strong.user-code", null, `${letters.slice(0, 4)}-${letters.slice(4)}`);
  return h("p.callout.stack", null, code, t("consent.code"));
}

/** @param {() => Promise<void>} allow */
function otherAccountButtons(allow) {
  if (session.account && !session.account.guest)
    return [button(t("account.forget"), () => (logOut(), (location.hash = "#/login")), "quiet")];
  return [
    session.token
      ? linkButton(t("logIn"), "#/login", "quiet")
      : button(t("consent.allowAsGuest"), allow, "quiet"),
    linkButton(t("signUp"), "#/signup", "quiet"),
  ];
}

/** @param {Child} text */
const strong = (text) => h("strong", null, text);
