// What can be done about another player: see their page, block them, or report them.

import { h, updateChildren } from "../../lib/dom.js";
import { session } from "../../lib/session.js";
import { button, linkButton } from "../buttons.js";
import { confirmAction, openDialog } from "../dialogs.js";
import { playerLabel } from "../game/names.js";
import { icon } from "../icons.js";
import { showNotice } from "../notices.js";
import { block, isBlocked, unblock } from "./blocks.js";
import { t } from "./messages.js";
import { openReport } from "./report.js";

/**
 * @param {{id: string, username: string}} player
 * @param {{game?: string}} [options] `game` is the id of the game that a report would be about.
 */
export async function openPlayerMenu(player, { game } = {}) {
  const isOther = player.id !== session.account?.id;
  // Blocking twice is harmless, so the menu opens even if the list cannot be fetched.
  const wasBlocked = isOther && (await isBlocked(player).catch(() => false));
  const href = `#/player/${encodeURIComponent(player.username)}`;
  const report = button([icon("flag"), t("report")], () => openReport(player, game));
  return openDialog(playerLabel(player), [
    location.hash.split("?")[0] !== href && linkButton([icon("chart"), t("playerPage")], href),
    isOther && [
      blockControl(player, wasBlocked),
      h("div.field", null, report, h("p.help", null, t("report.note"))),
    ],
  ]);
}

/** @param {{id: string, username: string}} player @param {boolean} blocked */
function blockControl(player, blocked) {
  const name = () => ({ name: playerLabel(player) });
  const [control, note] = [button("", toggle), h("p.help")];

  async function toggle() {
    const question = { title: t.nodes("block.title", name()), text: t("block.text") };
    if (blocked) await unblock(player.id);
    else if (await confirmAction({ ...question, confirm: t("block") })) await block(player.id);
    else return;
    showNotice(t.nodes(blocked ? "unblock.done" : "block.done", name()));
    blocked = !blocked;
    update();
  }

  function update() {
    updateChildren(control, icon("lock"), t(blocked ? "unblock" : "block"));
    updateChildren(note, t(blocked ? "unblock.note" : "block.note"));
  }

  update();
  return h("div.field", null, control, note);
}
