import { iconButton } from "../../../components/buttons.js";
import { confirmAction } from "../../../components/dialogs.js";
import { playerLabel, playerName } from "../../../components/game/names.js";
import { refreshInbox } from "../../../inbox/store.js";
import { api, hasCode } from "../../../lib/api.js";
import { h } from "../../../lib/dom.js";
import { t } from "../../../locales/inbox.js";
import { gameRow } from "../game-row.js";

/**
 * @param {Api["InvitationView"]} invitation
 * @returns {import("../../../lib/keyed-list.js").Row<Api["InvitationView"]>}
 */
export function invitationRow({ game, invited_by }) {
  const host = () => playerLabel(invited_by);
  async function decline() {
    const text = t.nodes("decline.text", { name: host(), game: t(`ruleset.${game.ruleset}`) });
    if (!(await confirmAction({ title: t("decline.title"), text, confirm: t("decline") }))) return;
    const path = { game_id: game.id };
    await api.delete("/me/invitations/{game_id}", { path }).catch((error) => {
      // Another tab, or a request whose reply was lost, may have declined it already.
      if (!hasCode(error, "not_found")) throw error;
    });
    await refreshInbox();
  }
  async function openMenu() {
    const { openPlayerMenu } = await import("../../../components/players/menu.js");
    await openPlayerMenu(invited_by, { game: game.id });
  }
  let isSeatHeld = false;
  const { element, update } = gameRow(game, () => ({
    people: t.nodes("invitedBy", { name: host() }),
    seating: isSeatHeld && t("seatHeld"),
    status: h("span.badge.gold", null, t("view")),
  }));
  element.append(
    iconButton("flag", t("blockOrReport", { name: playerName(invited_by) }), openMenu),
    iconButton("close", t("decline"), decline),
  );
  return {
    element,
    update(invitation) {
      isSeatHeld = invitation.holds_seat;
      update(invitation.game);
    },
  };
}
