// What a table is: its name, club, host, clocks and rules.

import { playerLabel } from "../../../components/game/names.js";
import { h } from "../../../lib/dom.js";
import { formatDuration } from "../../../lib/format.js";
import { t } from "./messages.js";

/** The line under the room's heading. @param {import("./store.js").RoomStore} store */
export function describeTable({ game, club }) {
  const parts = [
    club && h("a", { href: `#/club/${club.id}` }, h("bdi", null, club.name)),
    game.name && t("status.waiting"),
    t(`ruleset.${game.ruleset}`),
    t(`pace.${game.pace}`),
  ];
  return parts.filter(Boolean).flatMap((part, index) => [index > 0 && " · ", part]);
}

/** The rows of the list of settings. @param {Game} game */
export function renderSettings(game) {
  const host = game.seats.find(({ player }) => player && player.id === game.host)?.player;
  const pause = formatDuration(game.break_seconds);
  const settings = [
    [t("host"), host ? playerLabel(host) : game.club && t("host.organisers")],
    [t("rounds"), game.rounds],
    [t("turnTime"), formatDuration(game.turn_seconds)],
    [t("callTime"), formatDuration(game.reaction_seconds)],
    [t("breakTime"), game.break_seconds && t(`breakTime.${game.break_ends}`, { time: pause })],
    [t("visibility"), t(game.club ? "visibility.club" : `visibility.${game.visibility}`)],
  ];
  return settings.map(([name, value]) =>
    value ? h("div", null, h("dt", null, name), h("dd", null, value)) : null,
  );
}
