// The dialog that reports a player to the operator.

import { api } from "../../lib/api.js";
import { ensureAccount } from "../../lib/auth.js";
import { h } from "../../lib/dom.js";
import { PlayerError } from "../../lib/errors.js";
import { t } from "./messages.js";
import { openDialog } from "../dialogs.js";
import { selectField } from "../fields.js";
import { draftOf, form } from "../forms.js";
import { playerLabel } from "../game/names.js";
import { showNotice } from "../notices.js";

const REASONS = /** @type {const} */ (["name", "harassment", "cheating", "stalling", "other"]);
const MAX_TEXT_LENGTH = 2000;

/** @param {{id: string, username: string}} player @param {string} [game] */
export function openReport(player, game) {
  const name = `report-${player.id}`;
  /** @param {Record<string, string>} values */
  async function send(values) {
    const reason = REASONS.find((reason) => reason === values.reason);
    if (!reason) throw new PlayerError(t("report.noReason"), "reason");
    await ensureAccount();
    const body = { username: player.id, reason, text: values.text, game };
    await api.post("/reports", { body, retry: true });
    dialog.close();
    showNotice(t("report.done"));
  }
  const reasons = selectField(t("report.reason"), "reason", [
    ["", t("report.choose")],
    ...REASONS.map((key) => /** @type {[string, string]} */ ([key, t(`reason.${key}`)])),
  ]);
  const details = h(
    "div.field",
    { "data-field": "text" },
    h("label", { for: name }, t("report.text")),
    h(
      "textarea",
      { id: name, name: "text", rows: 4, maxlength: MAX_TEXT_LENGTH },
      String(draftOf(name)?.get("text") ?? ""),
    ),
  );
  const dialog = openDialog(t.nodes("report.title", { name: playerLabel(player) }), [
    h("p.muted", null, t("report.note")),
    form({ name, fields: [reasons, details], submit: t("report.send"), action: send }),
  ]);
}
