// `#/verify/ACCOUNT.CODE`, the link that verifies an address. It works in any browser.

import { button, linkButton } from "../../components/buttons.js";
import { playerName } from "../../components/game/names.js";
import { api } from "../../lib/api.js";
import { h, setChildren } from "../../lib/dom.js";
import { session, setAccount } from "../../lib/session.js";
import { t } from "../../locales/account.js";
import { statusPage } from "../account/headings.js";
import { refusesField } from "../account/refusals.js";

/** The account of each link that has worked, for when the page is shown afresh. @type {Map<string, string>} */
const verifiedNames = new Map();

/** @param {HTMLElement} root @param {PageRoute} route */
export async function show(root, { param: code }) {
  const { account } = session;
  const [secret, owner] = code.split(".").reverse();
  const knownName = verifiedNames.get(code);

  /** @param {Promise<HTMLElement>} result */
  const showResult = async (result) => setChildren(root, await result.catch(failure));

  if (!secret || (!owner && !account)) location.replace("#/account/email");
  else if (account && (!owner || owner === account.id.replaceAll("-", "")))
    await showResult(verifyOwn(account, secret));
  else if (knownName) setChildren(root, successFor(knownName));
  else {
    // Mail scanners open links, and anyone can type another person's address, so this waits for a tap.
    const verify = button(t("verify.submit"), () => showResult(verifyOther(code)), "primary.large");
    setChildren(root, statusPage("mail", t("verify.title"), t("verify.ask"), verify));
  }
}

/** @param {Api["OwnAccount"]} account @param {string} code */
async function verifyOwn(account, code) {
  if (!account.email_verified)
    setAccount(await api.post("/me/email/verification/confirm", { body: { code } }));
  const note = t.nodes("verify.doneOwn", { email: strong(account.email ?? "") });
  return statusPage("check", t("verify.done"), note, settingsLink(), linkButton(t("home"), "#/"));
}

/** @param {string} code */
async function verifyOther(code) {
  const { username } = await api.post("/email-verification/confirm", {
    body: { code },
    token: null,
  });
  verifiedNames.set(code, username);
  return successFor(username);
}

/** @param {string} username */
function successFor(username) {
  const { account } = session;
  const name = strong(username);
  const note = account
    ? t.nodes("verify.doneForOther", { name, current: strong(playerName(account)) })
    : t.nodes("verify.doneFor", { name });
  const logIn = (!account || account.guest) && linkButton(t("logIn"), "#/login", "primary");
  return statusPage("check", t("verify.done"), note, logIn, linkButton(t("home"), "#/"));
}

/** @param {unknown} error */
function failure(error) {
  if (!refusesField(error, "code")) throw error;
  return statusPage("warning", t("verify.failed"), t("verify.failedNote"), settingsLink());
}

const settingsLink = () => linkButton(t("verify.settings"), "#/account/email", "primary");

/** @param {string} text */
const strong = (text) => h("strong", null, h("bdi", null, text));
