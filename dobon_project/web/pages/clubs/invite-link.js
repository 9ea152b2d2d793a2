// The panel in which an organiser shares the club's link, or replaces it.

import { button, copyButton } from "../../components/buttons.js";
import { confirmAction } from "../../components/dialogs.js";
import { inputOf, textField } from "../../components/fields.js";
import { panel } from "../../components/layout.js";
import { showNotice } from "../../components/notices.js";
import { api } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { t } from "./messages.js";

/** @param {import("./store.js").ClubStore} store */
export function inviteLinkPanel(store) {
  const field = textField(t("link"), "link", { readonly: true }, t("link.help"));
  const input = inputOf(field);
  store.watch(({ id, invite_code }) => {
    const url = new URL(`#/club/${id}?code=${invite_code}`, location.href).href;
    if (input.value !== url) input.value = url;
  });

  function share() {
    const text = t("link.message", { name: store.club.name });
    // eslint-disable-next-line baseline/use-baseline -- the button is shown only where this exists
    return navigator.share({ text, url: input.value }).catch(() => {}); // it rejects when it is dismissed
  }

  async function renew() {
    const question = { title: t("renew.question"), text: t("renew.note"), confirm: t("renew") };
    if (!(await confirmAction(question))) return;
    await store.change(api.post("/clubs/{club_id}/invite-code", { path: store.path, retry: true }));
    showNotice(t("renew.done"));
  }

  const buttons = h(
    "div.button-row",
    null,
    copyButton(input),
    "share" in navigator && button(t("link.share"), share),
    button(t("renew"), renew, "quiet"),
  );
  return panel(t("link.heading"), field, buttons);
}
