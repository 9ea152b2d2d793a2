// The page that shows, verifies and changes the address, and chooses what is mailed to it.

import { button } from "../../components/buttons.js";
import { confirmAction } from "../../components/dialogs.js";
import { form } from "../../components/forms.js";
import { panel } from "../../components/layout.js";
import { showNotice } from "../../components/notices.js";
import { api } from "../../lib/api.js";
import { h, setChildren } from "../../lib/dom.js";
import { describeError } from "../../lib/errors.js";
import { getLanguage } from "../../lib/i18n.js";
import { setAccount } from "../../lib/session.js";
import { t } from "../../locales/account.js";
import { codeField, currentPasswordFields, emailField } from "./fields.js";
import { sectionHeading } from "./headings.js";
import { sendVerificationMail, wasVerificationSent } from "./mail.js";
import { savingSwitch, typeSwitches } from "./notifications/switches.js";

/** @typedef {Api["OwnAccount"]} Account */

/** @param {Account} account */
export function emailPage(account) {
  const content = h("div.stack", { tabindex: -1 });
  /** A new or newly verified address changes every control, so the focus starts again. @param {Account} changed */
  function onChange(changed) {
    setAccount(changed);
    setChildren(content, panels(changed, onChange));
    content.focus({ preventScroll: true });
    scrollTo(0, 0);
  }
  setChildren(content, panels(account, onChange));
  return [sectionHeading(t("email"), t("email.note")), content];
}

/** @param {Account} account */
export function emailBadge({ email_verified }) {
  return email_verified
    ? h("span.badge.green", null, t("email.verified"))
    : h("span.badge.gold", null, t("email.unverified"));
}

/** @param {Account} account @param {(account: Account) => void} onChange */
function panels(account, onChange) {
  const { email, email_verified } = account;
  return [
    email &&
      panel(
        null,
        h("p.account-address", null, h("strong", null, h("bdi", null, email)), emailBadge(account)),
        email_verified ? mailSwitches(account) : verification(account, onChange),
      ),
    panel(t(email ? "email.change" : "email.add"), addressForm(account, onChange)),
  ];
}

/** @param {Account} account @param {(account: Account) => void} onChange */
function verification(account, onChange) {
  const describe = () => t(wasVerificationSent(account) ? "email.codeSent" : "email.verifyNote");
  const status = h("p.muted.small-text", { role: "status" }, describe());
  async function sendCode() {
    await sendVerificationMail(account);
    status.textContent = describe();
  }
  const codeForm = form({
    name: `verify ${account.email}`,
    fields: codeField(),
    submit: t("verify.submit"),
    submitClass: "",
    action: async ({ code }) => {
      onChange(await api.post("/me/email/verification/confirm", { body: { code } }));
      showNotice(t("verify.done"));
    },
  });
  return [status, button(t("email.sendCode"), sendCode, "primary"), codeForm];
}

/** @param {Account} account */
function mailSwitches({ email_notifications: isOn, email_types }) {
  /** @param {Pick<Account, "email_notifications"> | Pick<Account, "email_types">} change */
  async function save(change) {
    const account = await api.patch("/me", {
      body: { ...change, language: getLanguage() },
      retry: true,
    });
    setAccount(account);
    types.hidden = !account.email_notifications;
  }
  const main = savingSwitch(t("email.notify"), "email_notifications", isOn, (email_notifications) =>
    save({ email_notifications }),
  );
  main.append(h("p.help", null, t("email.notifyHelp")));
  const types = typeSwitches(t("email.types"), email_types, (email_types) => save({ email_types }));
  types.hidden = !isOn;
  return [main, types];
}

/** @param {Account} account @param {(account: Account) => void} onChange */
function addressForm(account, onChange) {
  /** @param {Record<string, string>} values */
  async function save({ email, current_password }) {
    if (!email.trim() && account.email && !(await confirmRemoval())) return;
    const body = { email, current_password, language: getLanguage() };
    const changed = await api.patch("/me", { body });
    showNotice(t(changed.email ? "email.saved" : "email.removed"));
    if (changed.email && !changed.email_verified)
      await sendVerificationMail(changed).catch((error) => showNotice(describeError(error)));
    onChange(changed);
  }
  const address = account.email
    ? emailField(t("email.new"), { required: false }, t("email.removeHelp"))
    : emailField(t("email"));
  return form({
    name: `address ${account.email}`,
    fields: [address, ...currentPasswordFields(account)],
    submit: t("save"),
    submitClass: account.email ? "" : "primary",
    action: save,
  });
}

function confirmRemoval() {
  return confirmAction({
    title: t("email.removeQuestion"),
    text: t("email.removeNote"),
    confirm: t("email.remove"),
  });
}
