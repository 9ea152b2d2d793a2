// The page that creates a token, and then shows its secret.

import { button, copyButton } from "../../../components/buttons.js";
import { choiceField, textField } from "../../../components/fields.js";
import { form } from "../../../components/forms.js";
import { panel } from "../../../components/layout.js";
import { api } from "../../../lib/api.js";
import { h } from "../../../lib/dom.js";
import { formatDuration } from "../../../lib/format.js";
import { reloadPage } from "../../../lib/navigation.js";
import { t } from "../../../locales/account.js";
import { sectionHeading } from "../headings.js";

const SCOPES = /** @type {const} */ (["read", "play", "notify", "account"]);
const LIFETIMES_SECONDS = [30 * 86_400, 365 * 86_400];

/**
 * The server gives a secret only once, so it is kept across language and Back until Done is pressed.
 * @type {{accountId: string, secret: string} | null}
 */
let created = null;

/** @param {Api["OwnAccount"]} account */
export function newTokenPage({ id }) {
  const note = t.nodes("tokens.newNote", { api: h("a", { href: "/docs" }, t("tokens.api")) });
  return [
    sectionHeading(t("tokens.new"), note, [t("tokens"), "#/account/tokens"]),
    panel(null, created?.accountId === id ? secretView(created.secret) : tokenForm(id)),
  ];
}

/** @param {string} accountId */
function tokenForm(accountId) {
  /** @param {Record<string, string>} values @param {FormData} data */
  async function create({ name, lifetime }, data) {
    const scopes = SCOPES.filter((scope) => data.getAll("scopes").includes(scope));
    const expires_at = lifetime ? new Date(Date.now() + 1000 * +lifetime).toISOString() : null;
    const body = { name, scopes, expires_at };
    const { token } = await api.post("/me/tokens", { body, retry: true });
    created = { accountId, secret: token };
    reloadPage();
  }
  /** @type {import("../../../components/fields.js").Choices} */
  const lifetimes = LIFETIMES_SECONDS.map((seconds) => [seconds, formatDuration(seconds)]);
  const fields = [
    textField(t("tokens.name"), "name", { autocomplete: "off" }),
    choiceField(
      t("tokens.scopes"),
      "scopes",
      SCOPES.map((scope) => [scope, t(`scope.${scope}`)]),
      ["read", "play"],
      t("tokens.scopesHelp"),
    ),
    choiceField(t("tokens.lifetime"), "lifetime", [...lifetimes, ["", t("tokens.forever")]], ""),
  ];
  return form({ name: "token", fields, submit: t("tokens.create"), action: create });
}

/** @param {string} value */
function secretView(value) {
  const secret = h("textarea.token-secret", { id: "token-secret", readonly: true }, value);
  const label = h("label", { for: secret.id }, t("tokens.secret"));
  const field = h("div.field", null, label, secret, h("p.help", null, t("tokens.secretHelp")));
  const copy = copyButton(secret);
  copy.classList.add("primary");
  function finish() {
    created = null;
    location.replace("#/account/tokens");
  }
  requestAnimationFrame(() => copy.focus()); // this also scrolls to it
  return [field, copy, button(t("tokens.done"), finish)];
}
