// `#/account/apps`: the apps that the player has connected.

import { button, linkButton } from "../../components/buttons.js";
import { confirmAction } from "../../components/dialogs.js";
import { playerLabel } from "../../components/game/names.js";
import { icon } from "../../components/icons.js";
import { panel } from "../../components/layout.js";
import { showNotice } from "../../components/notices.js";
import { PagedList } from "../../components/paged-list.js";
import { api, hasCode } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { formatDateTime, isolate } from "../../lib/format.js";
import { sectionHeading } from "../account/headings.js";
import { t } from "./messages.js";

export async function connectedAppsPage() {
  /** @type {PagedList<Api["ConnectedApp"]>} */
  const list = new PagedList({
    load: (cursor) => api.get("/me/authorizations", { query: { cursor } }),
    key: ({ app }) => app.client_id,
    row: (entry) => ({ element: appRow(entry, () => disconnect(entry.app)) }),
    empty: t("apps.none"),
  });
  list.tabIndex = -1;

  /** @param {Api["PublicApp"]} app */
  async function disconnect({ client_id, name }) {
    const isSure = await confirmAction({
      title: t("apps.question", { app: isolate(name) }),
      text: t("apps.questionNote"),
      confirm: t("apps.disconnect"),
    });
    if (!isSure) return;
    const request = { path: { client_id }, retry: true };
    await api.delete("/me/authorizations/{client_id}", request).catch((error) => {
      if (!hasCode(error, "not_found")) throw error;
    });
    showNotice(t("apps.done"));
    await list.refresh();
    list.focus({ preventScroll: true });
  }

  await list.refresh();
  return [
    sectionHeading(t("apps"), t("apps.note")),
    linkButton([icon("plus"), t("apps.enterCode")], "#/device"),
    panel(null, list),
  ];
}

/** @param {Api["ConnectedApp"]} entry @param {() => Promise<void>} disconnect */
function appRow({ app, scopes, connected_at }, disconnect) {
  const details = [
    app.owner && t.nodes("apps.by", { name: playerLabel(app.owner) }),
    scopes.map((scope) => t(`scope.${scope}`)).join(" · "),
    t("apps.since", { time: formatDateTime(connected_at) }),
  ];
  const label = t("apps.disconnectLabel", { app: app.name });
  return h(
    "li.token-row",
    null,
    h(
      "div.row-text",
      null,
      h("strong", null, h("bdi", null, app.name)),
      details.map((line) => line && h("span.muted.small-text", null, line)),
    ),
    button(t("apps.disconnect"), disconnect, "quiet.destructive.small", { "aria-label": label }),
  );
}
