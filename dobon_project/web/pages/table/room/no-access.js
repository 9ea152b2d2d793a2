// What a visitor sees in place of a game that the server will not show them.

import { button, linkButton } from "../../../components/buttons.js";
import { closeDialogs } from "../../../components/dialogs.js";
import { messagePage } from "../../../components/layout.js";
import { ensureAccount } from "../../../lib/auth.js";
import { h, setChildren } from "../../../lib/dom.js";
import { reloadPage } from "../../../lib/navigation.js";
import { session } from "../../../lib/session.js";
import { lastAdmission } from "./admission.js";
import { t } from "./messages.js";

/** @typedef {{game_id: string, code: string | null, hadSeat: boolean}} Visit */

/** @param {HTMLElement} root @param {Visit} visit @param {AbortSignal} signal */
export async function showNoAccess(root, visit, signal) {
  const admission = await lastAdmission(visit.game_id);
  if (signal.aborted) return;
  closeDialogs();
  root.className = "page";
  setChildren(root, renderReason(visit, admission?.type));
}

/** @param {Visit} visit @param {string} [admission] */
function renderReason({ code, hadSeat }, admission) {
  const { account, token } = session;
  /** @param {"removed" | "lostSeat" | "withdrawn" | "wrongCode"} reason */
  const explain = (reason) =>
    messagePage(t(`${reason}.title`), t(`${reason}.text`), linkButton(t("home"), "#/", "primary"));
  if (admission === "removed_from_game") return explain("removed");
  if (hadSeat) return explain("lostSeat");
  if (admission === "invited") return explain("withdrawn");
  if (code) return token ? explain("wrongCode") : renderWelcome();

  // The server does not tell a stranger whether a private game exists.
  const home = linkButton(t("home"), "#/");
  const retry = button(t("tryAgain"), reloadPage, "primary");
  if (account && !account.guest)
    return messagePage(t("unavailable.title"), t("unavailable.text"), retry, home);
  const logIn = linkButton(t("logIn"), "#/login", "primary");
  return messagePage(t("unavailable.logInTitle"), t("unavailable.logInText"), logIn, home);
}

/** A link's code admits an account, so a newcomer needs one first. */
function renderWelcome() {
  return messagePage(
    t("welcome.title"),
    t("welcome.text"),
    button(t("welcome.guest"), () => ensureAccount().then(reloadPage), "primary"),
    h(
      "div.button-row",
      null,
      linkButton(t("logIn"), "#/login"),
      linkButton(t("signUp"), "#/signup"),
    ),
  );
}
