import { button } from "../../components/buttons.js";
import { playerName } from "../../components/game/names.js";
import { PlayerError } from "../../lib/errors.js";
import { session } from "../../lib/session.js";
import { t } from "../../locales/game.js";

/**
 * A button that opens another person's menu, for blocking and reporting. A bot and the visitor
 * have no menu, and get false.
 * @param {Game} game @param {Api["Player"] | null} player @param {Child} label @param {string} className
 */
export function playerButton(game, player, label, className) {
  if (!player || player.id === session.account?.id) return false;
  const open = async () => {
    const { openPlayerMenu } = await import("../../components/players/menu.js").catch(() => {
      throw new PlayerError(t("needsReload"));
    });
    await openPlayerMenu(player, { game: game.id });
  };
  return button(label, open, className, { "aria-haspopup": "dialog", title: playerName(player) });
}
