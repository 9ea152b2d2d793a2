// Finishing a link: the provider's user may then log in to this account.

import { form } from "../../../components/forms.js";
import { showNotice } from "../../../components/notices.js";
import { NetworkError, api, hasCode } from "../../../lib/api.js";
import { h } from "../../../lib/dom.js";
import { session } from "../../../lib/session.js";
import { currentPasswordFields } from "../../account/fields.js";
import { showLoginPage } from "../layout.js";
import { t } from "./messages.js";

const PROVIDERS_PAGE = "#/account/providers";

/**
 * Returns the address to go on to.
 * @param {HTMLElement} root @param {import("./attempts.js").Attempt} attempt @param {string} code
 */
export async function link(root, { provider, secret }, code) {
  /** @param {string} [current_password] */
  const send = (current_password) =>
    api.post("/me/identities/{provider}", {
      path: { provider: provider.id },
      body: { attempt: secret, code, current_password },
      retry: true,
      key: secret,
    });
  const { account } = session;
  await (account?.has_password ? withPassword(root, account, provider.name, send) : send());
  showNotice(t("providers.linked", { name: provider.name }));
  return PROVIDERS_PAGE;
}

/**
 * Asks until the password is right. It is asked only now, so that it need not be stored meanwhile.
 * @param {HTMLElement} root @param {Api["OwnAccount"]} account @param {string} name
 * @param {(password: string) => Promise<unknown>} send
 */
function withPassword(root, account, name, send) {
  return new Promise((resolve, reject) => {
    const passwordForm = form({
      name: "link-provider",
      fields: currentPasswordFields(account),
      submit: t("providers.link"),
      action: ({ current_password }) =>
        send(current_password).then(resolve, (error) => {
          if (error instanceof NetworkError || hasCode(error, "invalid", "throttled")) throw error;
          reject(error);
        }),
    });
    showLoginPage(root, {
      title: t("providers.linkNamed", { name }),
      note: t("providers.passwordNote"),
      form: passwordForm,
      links: [h("a", { href: PROVIDERS_PAGE }, t("cancel"))],
    });
  });
}
