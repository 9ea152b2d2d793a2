// The page that keeps unwanted players away: who may invite the account, and whom it has blocked.

import { button } from "../../components/buttons.js";
import { inputOf } from "../../components/fields.js";
import { form } from "../../components/forms.js";
import { avatar } from "../../components/game/avatar.js";
import { playerLabel, playerName } from "../../components/game/names.js";
import { panel } from "../../components/layout.js";
import { showNotice } from "../../components/notices.js";
import { PagedList } from "../../components/paged-list.js";
import { block, unblock } from "../../components/players/blocks.js";
import { t } from "../../components/players/messages.js";
import { api, hasCode } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { PlayerError, describeError } from "../../lib/errors.js";
import { formatDateTime } from "../../lib/format.js";
import { setAccount } from "../../lib/session.js";
import { usernameField } from "./fields.js";
import { sectionHeading } from "./headings.js";
import { savingSwitch } from "./notifications/switches.js";

/** @param {Api["OwnAccount"]} account @param {AbortSignal} signal */
export async function blocksPage(account, signal) {
  const list = new PagedList({
    load: (cursor) => api.get("/me/blocks", { query: { cursor } }),
    key: ({ player }) => player.id,
    row: (entry) => ({ element: blockedRow(entry, () => list.focus({ preventScroll: true })) }),
    empty: t("blocks.none"),
  });
  list.tabIndex = -1;
  addEventListener("blocks-changed", () => list.refresh(), { signal });
  await list.refresh();
  return [
    sectionHeading(t("blocks"), t("block.note")),
    panel(null, strangersSwitch(account)),
    panel(t("blocks.list"), list),
    panel(t("blocks.add"), blockForm()),
  ];
}

/** @param {Api["OwnAccount"]} account */
function strangersSwitch({ invitations_from }) {
  /** @param {boolean} isOn */
  async function save(isOn) {
    const invitations_from = isOn ? "known" : "anyone";
    setAccount(await api.patch("/me", { body: { invitations_from }, retry: true }));
  }
  const field = savingSwitch(t("strangers"), "strangers", invitations_from === "known", save);
  field.append(h("p.help", null, t("strangers.help")));
  return field;
}

/** @param {{player: Api["Player"], at: string}} entry @param {() => void} onRemove */
function blockedRow({ player, at }, onRemove) {
  async function remove() {
    await unblock(player.id);
    showNotice(t.nodes("unblock.done", { name: playerLabel(player) }));
    onRemove();
  }
  const label = t("unblock.named", { name: playerName(player) });
  return h(
    "li.blocked-row",
    null,
    avatar(player.id, player),
    h(
      "div.row-text",
      null,
      h("strong.truncate", null, playerLabel(player)),
      h("time.muted.small-text", { datetime: at }, formatDateTime(at)),
    ),
    button(t("unblock.short"), remove, "quiet.small", { "aria-label": label }),
  );
}

function blockForm() {
  const field = usernameField(t("blocks.name"), { autocomplete: "off" }, t("block.text"));
  /** @param {Record<string, string>} values */
  async function action(values) {
    const username = values.username.trim();
    // No name has a dot or a slash, which would change the request's path.
    if (/^$|[./]/.test(username)) throw new PlayerError(t("blocks.unknown"), "username");
    await block(username).catch((error) => {
      const message = hasCode(error, "not_found") ? t("blocks.unknown") : describeError(error);
      throw new PlayerError(message, "username");
    });
    inputOf(field).value = "";
    showNotice(t.nodes("block.done", { name: playerLabel({ username }) }));
  }
  return form({ name: "block", fields: field, submit: t("block"), action });
}
