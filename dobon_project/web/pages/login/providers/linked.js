// `#/account/providers`: which providers the account can log in with.

import { button, linkButton } from "../../../components/buttons.js";
import { confirmAction } from "../../../components/dialogs.js";
import { panel } from "../../../components/layout.js";
import { showNotice } from "../../../components/notices.js";
import { api, hasCode } from "../../../lib/api.js";
import { h } from "../../../lib/dom.js";
import { PlayerError } from "../../../lib/errors.js";
import { formatDateTime } from "../../../lib/format.js";
import { reloadPage } from "../../../lib/navigation.js";
import { sectionHeading } from "../../account/headings.js";
import { fetchProviders, goToProvider } from "./attempts.js";
import { t } from "./messages.js";

/** @param {Api["OwnAccount"]} account */
export async function providersPage(account) {
  const [providers, { results }] = await Promise.all([fetchProviders(), api.get("/me/identities")]);
  const isLastLogin = !account.has_password && results.length === 1;
  const rows = providers.map((provider) => {
    const identity = results.find((each) => each.provider === provider.id);
    if (identity && isLastLogin)
      return row(
        provider,
        t("providers.last"),
        linkButton(t("password.set"), "#/account/password", "small"),
      );
    return providerRow(provider, identity, account);
  });
  return [
    sectionHeading(t("providers"), t("providers.note")),
    panel(null, rows.length ? h("ul.rows", null, rows) : t("emptyList")),
  ];
}

/**
 * @param {Api["SignInProvider"]} provider @param {Api["IdentityView"] | undefined} identity
 * @param {Api["OwnAccount"]} account
 */
function providerRow(provider, identity, account) {
  const { name } = provider;
  const status = identity
    ? t("providers.on", { time: formatDateTime(identity.created_at) })
    : t("providers.off");
  return row(
    provider,
    status,
    identity
      ? button(t("providers.unlink"), () => unlink(provider), "quiet.destructive.small", {
          "aria-label": t("providers.unlinkNamed", { name }),
        })
      : button(t("providers.link"), () => goToProvider(provider, account.id), "small", {
          "aria-label": t("providers.linkNamed", { name }),
        }),
  );
}

/** @param {Api["SignInProvider"]} provider @param {string} status @param {Element} action */
function row({ name }, status, action) {
  const text = h(
    "div.row-text",
    null,
    h("strong", null, name),
    h("span.muted.small-text", null, status),
  );
  return h("li.token-row", null, text, action);
}

/** @param {Api["SignInProvider"]} provider */
async function unlink({ id, name }) {
  const isSure = await confirmAction({
    title: t("providers.question", { name }),
    text: t("providers.questionNote"),
    confirm: t("providers.unlink"),
  });
  if (!isSure) return;
  const request = { path: { provider: id }, retry: true };
  await api.delete("/me/identities/{provider}", request).catch((error) => {
    if (hasCode(error, "last_login_method")) throw new PlayerError(t("providers.last"));
    if (!hasCode(error, "not_found")) throw error;
  });
  showNotice(t("providers.unlinked"));
  reloadPage();
}
