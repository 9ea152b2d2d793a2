// `#/device` takes a device's code, `#/device?user_code=CODE` asks for consent, and
// `#/device/ANSWER` follows it.

import { textField } from "../../components/fields.js";
import { form } from "../../components/forms.js";
import { pageHeading, panel } from "../../components/layout.js";
import { api, hasCode } from "../../lib/api.js";
import { h, setChildren } from "../../lib/dom.js";
import { PlayerError } from "../../lib/errors.js";
import { reloadPage } from "../../lib/navigation.js";
import { answeredPage, isAnswer, showConsent } from "./consent.js";
import { t } from "./messages.js";

/** @param {HTMLElement} root @param {PageRoute} route */
export async function show(root, { param, query }) {
  if (isAnswer(param)) return setChildren(root, answeredPage(param));
  const user_code = query.get("user_code");
  const question = user_code && (await preview(user_code));
  if (!question) return showCodeForm(root, user_code);
  showConsent(root, question, { user_code }, (answer) => location.replace(`#/device/${answer}`));
}

/** Returns null if the code is not valid. @param {string} user_code */
function preview(user_code) {
  return api.post("/authorizations/preview", { body: { user_code } }).catch((error) => {
    if (hasCode(error, "invalid")) return null;
    throw error;
  });
}

/** @param {HTMLElement} root @param {string | null} badCode */
function showCodeForm(root, badCode) {
  const attributes = {
    value: badCode,
    autocapitalize: "characters",
    autocomplete: "off",
    autocorrect: "off",
    spellcheck: "false",
  };
  const warning = badCode ? h("p.callout", { role: "alert" }, t("device.bad")) : null;
  const codeForm = form({
    name: "device",
    fields: textField(t("device.code"), "user_code", attributes),
    submit: t("device.submit"),
    action: async ({ user_code }) => {
      warning?.remove();
      if (!(await preview(user_code))) throw new PlayerError(t("device.bad"), "user_code");
      if (user_code === badCode) reloadPage();
      else location.hash = `/device?${new URLSearchParams({ user_code })}`;
    },
  });
  root.classList.add("narrow", "consent-page");
  setChildren(
    root,
    pageHeading(t("device.title"), t("device.note")),
    warning,
    panel(null, codeForm),
  );
}
