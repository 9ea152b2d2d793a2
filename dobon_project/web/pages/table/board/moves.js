// The moves that may need a question first. Each question is withdrawn when its prompt ends.

import { button } from "../../../components/buttons.js";
import { suitIcon } from "../../../components/game/card.js";
import { confirmAction, openDialog } from "../../../components/dialogs.js";
import { h } from "../../../lib/dom.js";
import { t } from "../../../locales/table.js";

/** @typedef {import("../store.js").TableStore} TableStore */

/** Asks before a draw that bursts the hand, unless there is no other move. @param {TableStore} store */
export async function drawCard(store) {
  const [draw, signal] = [store.findMove("draw"), store.promptSignal];
  if (!draw || store.pendingMove) return;
  const question = {
    title: t("burst.title"),
    text: t("burst.text", { limit: store.game.rules.hand_limit ?? 0 }),
    confirm: t("burst.confirm"),
    signal,
  };
  const needsWarning = store.game.you?.draw_bursts && store.findMove("play");
  if (!needsWarning || (await confirmAction(question))) await store.sendMove(draw);
}

/** @param {TableStore} store @param {Api["LegalPlay"][]} plays A card's plays: one for each suit that it may name. */
export function playCard(store, plays) {
  if (store.pendingMove) return;
  if (plays.length === 1) return void store.sendMove(plays[0]);
  const choices = plays.map((play) => {
    const suit = play.suit ?? "S";
    const choose = () => void (dialog.close(), store.sendMove(play));
    return button([suitIcon(suit), t(`suit.${suit}`)], choose, "HD".includes(suit) ? "red" : "");
  });
  const dialog = openDialog(t("pickSuit"), h("div.suit-choices", null, choices), "suit-picker");
  choices[0].focus();
  store.promptSignal.addEventListener("abort", () => dialog.close());
}
