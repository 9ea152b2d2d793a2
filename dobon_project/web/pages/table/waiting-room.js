// A table that is still filling.

import { button, form, input } from "../../components/controls.js";
import { seatName } from "../../components/event-text.js";
import { notice } from "../../components/notices.js";
import { post } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { heading } from "./board.js";

/** One for each table, so that a redraw does not wipe a half-typed name. @type {WeakMap<object, HTMLElement>} */
const inviteForms = new WeakMap();

/** @param {import("./state.js").TableState} table @param {HTMLElement | false} houseRules */
export function waitingRoom(table, houseRules) {
  const { game } = table;
  const seats = Array.from({ length: game.players }, (_, number) => {
    const taken = game.seats.some((seat) => seat.seat === number);
    return h(
      `li.seat.${taken ? "" : "free"}`,
      null,
      h("span.name", null, taken ? seatName(game, number) : t("freeSeat")),
    );
  });
  const copy = () => navigator.clipboard.writeText(location.href).then(() => notice(t("copied")));
  const invite = (/** @type {object} */ body) =>
    post(`${table.path}/invitations`, body).then(() => notice(t("invited")));
  if (!inviteForms.has(table)) {
    inviteForms.set(
      table,
      form(t("invite"), invite, input(t("username"), "username", { "data-key": "invitee" })),
    );
  }
  const asks = game.you
    ? [
        button(t("addBot"), () => table.ask("bots"), "gold", { "data-key": "bots" }),
        button(t("leave"), () => table.ask("leave")),
      ]
    : [button(t("join"), () => table.ask("join"), "gold")];
  return [
    heading(game),
    h("ul.seats", null, seats),
    h("div.asking", null, h("p", null, `${t("status.waiting")} · ${t(`pace.${game.pace}`)}`)),
    h("div.actions", null, asks),
    h(
      "div.panel",
      null,
      h(
        "div.inline",
        null,
        input(t("shareLink"), "link", { value: location.href, readonly: true }),
        isSecureContext && button(t("copy"), copy),
      ),
      game.you && inviteForms.get(table),
      houseRules,
    ),
  ];
}
