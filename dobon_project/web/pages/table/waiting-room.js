// Renders a table that is still waiting for players.

import { button, form, input } from "../../components/controls.js";
import { seatName } from "../../components/event-text.js";
import { showNotice } from "../../components/notices.js";
import { post } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { renderHeading } from "./board.js";

/**
 * Each table reuses its invitation form, so that a render does not clear a half-typed name.
 * @type {WeakMap<object, HTMLElement>}
 */
const inviteForms = new WeakMap();

/** @param {import("./state.js").TableState} table @param {HTMLElement | false} houseRules */
export function renderWaitingRoom(table, houseRules) {
  const { game } = table;
  const seats = Array.from({ length: game.players }, (_, seatNumber) => {
    const taken = game.seats.some((seat) => seat.seat === seatNumber);
    return h(
      `li.seat.${taken ? "" : "free"}`,
      null,
      h("span.name", null, taken ? seatName(game, seatNumber) : t("freeSeat")),
    );
  });
  const copy = () =>
    navigator.clipboard.writeText(location.href).then(() => showNotice(t("copied")));
  const invite = (/** @type {object} */ body) =>
    post(`${table.path}/invitations`, body).then(() => showNotice(t("invitationSent")));
  if (!inviteForms.has(table)) {
    inviteForms.set(
      table,
      form(t("invite"), invite, input(t("username"), "username", { "data-key": "invitee" })),
    );
  }
  const buttons = game.you
    ? [
        button(t("addBot"), () => table.changeSeating("bots"), "gold", { "data-key": "bots" }),
        button(t("leave"), () => table.changeSeating("leave")),
      ]
    : [button(t("join"), () => table.changeSeating("join"), "gold")];
  return [
    renderHeading(game),
    h("ul.seats", null, seats),
    h("div.asking", null, h("p", null, `${t("status.waiting")} · ${t(`pace.${game.pace}`)}`)),
    h("div.actions", null, buttons),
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
