// The page that lists and revokes the account's logins and named tokens.

import { button, linkButton } from "../../../components/buttons.js";
import { confirmAction } from "../../../components/dialogs.js";
import { inputOf, switchField } from "../../../components/fields.js";
import { icon } from "../../../components/icons.js";
import { panel } from "../../../components/layout.js";
import { showNotice } from "../../../components/notices.js";
import { PagedList } from "../../../components/paged-list.js";
import { api, hasCode } from "../../../lib/api.js";
import { h } from "../../../lib/dom.js";
import { formatDateTime, isolate } from "../../../lib/format.js";
import { t } from "../../../locales/account.js";
import { sectionHeading } from "../headings.js";

/** @typedef {Api["TokenView"]} Token */

export async function tokensPage() {
  /** @type {PagedList<Token>} */
  const list = new PagedList({
    load: (cursor) => api.get("/me/tokens", { query: { cursor } }),
    key: ({ id }) => id,
    row: (token) => ({ element: tokenRow(token, () => revoke(token)) }),
  });
  list.tabIndex = -1;

  /** @param {Token} token */
  async function revoke(token) {
    const field = switchField(t("tokens.cascade"), "cascade");
    field.append(h("p.help", null, t("tokens.cascadeHelp")));
    if (!(await confirmRevoking(token, field))) return;
    const cascade = inputOf(field).checked;
    let isTooLate = false;
    const request = { path: { token_id: token.id }, query: { cascade } };
    await api.delete("/me/tokens/{token_id}", request).catch((error) => {
      if (!hasCode(error, "not_found")) throw error;
      isTooLate = cascade;
    });
    showNotice(t(isTooLate ? "tokens.cascadeTooLate" : "tokens.revoked"));
    await list.refresh();
    list.focus({ preventScroll: true });
  }

  await list.refresh();
  return [
    sectionHeading(t("tokens"), t("tokens.note")),
    linkButton([icon("plus"), t("tokens.new")], "#/account/new-token"),
    panel(null, list),
  ];
}

/** @param {Token} token @param {() => Promise<void>} revoke */
function tokenRow({ name, scopes, created_at, expires_at, current }, revoke) {
  const time = formatDateTime(created_at);
  const details = [
    name && scopes.map((scope) => t(`scope.${scope}`)).join(" · "),
    name ? t("tokens.created", { time }) : time,
    expires_at && t("tokens.expires", { time: formatDateTime(expires_at) }),
  ];
  const label = t("tokens.revokeLabel", { name: name ?? `${t("tokens.login")} ${time}` });
  return h(
    "li.token-row",
    null,
    h(
      "div.row-text",
      null,
      h("strong", null, h("bdi", null, name ?? t("tokens.login"))),
      details.map((line) => line && h("span.muted.small-text", null, line)),
    ),
    current
      ? h("span.badge.green", null, t("tokens.current"))
      : button(t("tokens.revoke"), revoke, "quiet.destructive.small", { "aria-label": label }),
  );
}

/** @param {Token} token @param {Element} extra */
function confirmRevoking({ name, created_at }, extra) {
  const time = formatDateTime(created_at);
  return confirmAction({
    title: name
      ? t("tokens.revokeQuestion", { name: isolate(name) })
      : t("tokens.revokeLoginQuestion"),
    text: name ? t("tokens.revokeNote") : t("tokens.revokeLoginNote", { time }),
    extra,
    confirm: t("tokens.revoke"),
  });
}
