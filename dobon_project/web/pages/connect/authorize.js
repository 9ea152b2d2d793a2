// `#/authorize?QUERY`, where `/oauth/authorize?QUERY` leads. `#/authorize/ANSWER` follows it.

import { linkButton } from "../../components/buttons.js";
import { ApiError, api } from "../../lib/api.js";
import { h, setChildren } from "../../lib/dom.js";
import { statusPage } from "../account/headings.js";
import { answeredPage, isAnswer, showConsent } from "./consent.js";
import { t } from "./messages.js";

/** A browser may not open a native app unless a link is tapped. @type {string | null} */
let lastRedirect = null;

/** @param {HTMLElement} root @param {PageRoute} route */
export async function show(root, { param, query }) {
  if (isAnswer(param)) return setChildren(root, answeredPage(param, lastRedirect));
  const request = { request: String(query) };
  const question = await api
    .post("/authorizations/preview", { body: request })
    .catch((error) => setChildren(root, badRequestPage(error)));
  if (question) showConsent(root, question, request, returnToApp);
}

/** @param {import("./consent.js").Answer} answer @param {string | null} redirect */
function returnToApp(answer, redirect) {
  lastRedirect = redirect;
  location.replace(`#/authorize/${answer}`); // this page stays behind a native app
  if (redirect) location.replace(redirect);
}

/** It does not redirect by itself, as anyone can register an app with any address. @param {unknown} error */
function badRequestPage(error) {
  if (!(error instanceof ApiError && error.problem.status === 400)) throw error;
  const { problem } = error;
  const redirect = problem.code === "bad_authorization_request" && problem.redirect_to;
  const page = statusPage(
    "warning",
    t("consent.bad"),
    t("consent.badNote"),
    redirect && linkButton(t("consent.return"), redirect, "primary"),
    linkButton(t("home"), "#/"),
  );
  page.append(h("p.muted.small-text.consent-details", null, problem.detail));
  return page;
}
