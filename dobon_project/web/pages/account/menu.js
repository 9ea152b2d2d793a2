// The account's front page: who the player is, and a row for each thing that they can do.

import { avatar } from "../../components/game/avatar.js";
import { button, copyButton, linkButton } from "../../components/buttons.js";
import { inputOf, textField } from "../../components/fields.js";
import { icon } from "../../components/icons.js";
import { pageHeading, panel } from "../../components/layout.js";
import { playerName } from "../../components/game/names.js";
import { api } from "../../lib/api.js";
import { logOut } from "../../lib/auth.js";
import { h } from "../../lib/dom.js";
import { reloadPage } from "../../lib/navigation.js";
import { t } from "../../locales/account.js";
import { isPushOn } from "../../push/support.js";
import { fetchProviders } from "../login/providers/attempts.js";
import { downloadData } from "./download.js";
import { emailBadge } from "./email.js";
import { describeVacation } from "./vacation.js";

/** @typedef {import("../../components/icons.js").IconName} IconName */

/** @param {Api["OwnAccount"]} account */
export function menuPage(account) {
  const { id, guest, bot } = account;
  const heading = pageHeading(playerName(account), guest && t("account.guest"));
  return [
    h("div.account-profile", null, avatar(id, { bot }), heading),
    guest && [guestOffer(), guestName(account)],
    menu(
      linkRow("chart", t("account.figures"), `#/player/${id}`),
      linkRow(
        "bell",
        t("account.push"),
        "#/account/push",
        t(isPushOn() ? "account.pushOn" : "account.pushOff"),
      ),
      linkRow("list", t("account.orders"), "#/account/orders"),
      linkRow("clock", t("vacation"), "#/account/vacation", vacationSummary()),
      linkRow("flag", t("account.blocks"), "#/account/blocks"),
    ),
    menu(
      !guest && [
        linkRow("person", t("username"), "#/account/name"),
        linkRow("mail", t("email"), "#/account/email", emailSummary(account)),
        linkRow("lock", t("password"), "#/account/password"),
        providersRow(),
      ],
      linkRow("plus", t("apps"), "#/account/apps"),
      linkRow("key", t("tokens"), "#/account/tokens"),
    ),
    menu(
      buttonRow("download", t("account.download"), downloadData),
      !guest && buttonRow("logOut", t("account.logOut"), () => (logOut(), reloadPage())),
      linkRow("trash", h("span.negative", null, t("delete.title")), "#/account/delete"),
    ),
  ];
}

function guestOffer() {
  const links = [linkButton(t("signUp"), "#/signup", "primary"), linkButton(t("logIn"), "#/login")];
  return h(
    "div.callout.stack",
    null,
    h("p", null, t("account.guestNote")),
    h("div.button-row", null, links),
  );
}

/** A guest is shown by a short name, which other guests may share. @param {Api["OwnAccount"]} account */
function guestName(account) {
  const help = t("account.guestNameHelp", { name: playerName(account) });
  const attributes = { value: account.username, readonly: true, required: false };
  const field = textField(t("account.guestName"), "full-name", attributes, help);
  field.classList.add("guest-name");
  inputOf(field).after(copyButton(inputOf(field)));
  return panel(null, field);
}

/** @param {Api["OwnAccount"]} account */
function emailSummary(account) {
  if (!account.email) return t("account.noEmail");
  return [h("bdi.truncate", null, account.email), !account.email_verified && emailBadge(account)];
}

/** The menu does not wait for this line, so that Log out can be reached offline. */
function vacationSummary() {
  const line = h("span");
  api.get("/me/vacation").then(
    (status) => line.append(describeVacation(status)),
    () => {},
  );
  return line;
}

/** Most servers have no provider, so the row appears only once one is known. */
function providersRow() {
  const row = linkRow("people", t("providers"), "#/account/providers");
  row.hidden = true;
  fetchProviders().then(
    (providers) => (row.hidden = !providers.length),
    () => {},
  );
  return row;
}

/** @param {Child[]} rows */
const menu = (...rows) => h("ul.panel.account-menu", null, ...rows);

/** @param {IconName} name @param {Child} label @param {string} href @param {Child} [detail] */
function linkRow(name, label, href, detail) {
  const text = h("span.row-text", null, label, detail && h("span.account-detail", null, detail));
  return h("li", null, linkButton([icon(name), text, icon("forward")], href, "quiet"));
}

/** @param {IconName} name @param {string} label @param {() => unknown} action */
function buttonRow(name, label, action) {
  return h("li", null, button([icon(name), h("span.row-text", null, label)], action, "quiet"));
}
