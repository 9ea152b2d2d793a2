// The page that deletes the account.

import { button } from "../../components/buttons.js";
import { confirmAction } from "../../components/dialogs.js";
import { form } from "../../components/forms.js";
import { icon } from "../../components/icons.js";
import { panel } from "../../components/layout.js";
import { playerName } from "../../components/game/names.js";
import { showNotice } from "../../components/notices.js";
import { api } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { clearSession, session } from "../../lib/session.js";
import { t } from "../../locales/account.js";
import { downloadData } from "./download.js";
import { currentPasswordFields } from "./fields.js";
import { sectionHeading } from "./headings.js";

/** @param {Api["OwnAccount"]} account */
export function deletePage(account) {
  const effects = [t("delete.erased"), t("delete.games"), t("delete.others")];
  const deleteForm = form({
    name: "delete-account",
    fields: currentPasswordFields(account),
    submit: t("delete.title"),
    submitClass: "danger",
    action: ({ current_password }) => deleteAccount(account, current_password),
  });
  return [
    sectionHeading(t("delete.title"), t("delete.note")),
    panel(
      null,
      h(
        "ul.account-effects",
        null,
        effects.map((text) => h("li", null, text)),
      ),
      button([icon("download"), t("account.download")], downloadData),
    ),
    panel(null, deleteForm),
  ];
}

/** @param {Api["OwnAccount"]} account @param {string} current_password */
async function deleteAccount(account, current_password) {
  const { token } = session; // another tab may change the session before the answer
  if (account.has_password) await api.patch("/me", { body: { current_password }, token }); // this only checks it
  const isSure = await confirmAction({
    title: t.nodes("delete.question", { name: h("bdi", null, playerName(account)) }),
    text: t("delete.note"),
    confirm: t("delete.confirm"),
  });
  if (!isSure) return;
  await api.delete("/me", { token });
  if (session.token === token) clearSession();
  showNotice(t("delete.done"));
  location.replace("#/");
}
