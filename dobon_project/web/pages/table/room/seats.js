// The waiting room's seats: taken, held and free.

import { button } from "../../../components/buttons.js";
import { confirmAction } from "../../../components/dialogs.js";
import { avatar } from "../../../components/game/avatar.js";
import { playerLabel, seatFace, seatLabel, seatName } from "../../../components/game/names.js";
import { icon } from "../../../components/icons.js";
import { h, updateChildren } from "../../../lib/dom.js";
import { KeyedList } from "../../../lib/keyed-list.js";
import { session } from "../../../lib/session.js";
import { playerButton } from "../player-button.js";
import { t } from "./messages.js";

/** @typedef {import("./store.js").RoomStore} RoomStore */
/**
 * A seat that is not `taken` may be held. Only some visitors are told for whom.
 * @typedef {{number: number, taken?: Api["SeatView"], isHeld?: boolean, holder?: Api["Player"]}} Place
 */

export class RoomSeats extends HTMLElement {
  #store;
  #signal;
  #list = h("ul.room-seats");
  #rows = new KeyedList(
    this.#list,
    (/** @type {Place} */ { number, taken }) =>
      `${number} ${taken?.player?.username} ${taken?.bot_level}`,
    ({ taken }) => (taken ? this.#takenRow(taken) : emptyRow()),
  );

  /** @param {RoomStore} store @param {AbortSignal} signal Aborts when the room closes. */
  constructor(store, signal) {
    super();
    this.#store = store;
    this.#signal = signal;
    this.append(this.#list);
  }

  update() {
    const { game, room } = this.#store;
    this.#list.classList.toggle("managed", room.may.fill_seats);
    this.#rows.update(listPlaces(game, room.invitations));
  }

  /** @param {Api["SeatView"]} seat */
  #takenRow(seat) {
    const store = this.#store;
    const [face, name, note] = [
      avatar(...seatFace(store.game, seat.seat)),
      h("strong.truncate"),
      h("small"),
    ];
    const remove = button(t("remove"), () => this.#remove(seat), "small.quiet.room-remove");
    const person = playerButton(store.game, seat.player, [face, name], "room-player");
    function update() {
      const { game, room } = store;
      const isOwn = seat.seat === game.you?.seat;
      updateChildren(name, seatLabel(game, seat.seat));
      updateChildren(note, describeSeat(game, seat));
      remove.hidden = isOwn || !(seat.player ? room.may.host : room.may.fill_seats);
      remove.setAttribute("aria-label", t("remove.name", { name: seatName(game, seat.seat) }));
    }
    return { element: h("li", null, person || [face, name], note, remove), update };
  }

  /** @param {Api["SeatView"]} seat */
  async #remove(seat) {
    const title = t.nodes("remove.title", { name: seatLabel(this.#store.game, seat.seat) });
    const question = { title, text: t("remove.text"), confirm: t("remove"), signal: this.#signal };
    if (!seat.player || (await confirmAction(question))) await this.#store.remove(seat);
  }
}

customElements.define("room-seats", RoomSeats);

/**
 * The server counts held seats without numbering them, so the first free seats stand for them.
 * @param {Game} game @param {import("./store.js").Invitation[]} invitations @returns {Place[]}
 */
function listPlaces({ players, seats, held_seats }, invitations) {
  const holds = invitations.filter(({ status, holds_seat }) => status === "pending" && holds_seat);
  let free = 0;
  return Array.from({ length: players }, (_, number) => {
    const taken = seats.find(({ seat }) => seat === number);
    if (taken) return { number, taken };
    const index = free++;
    return { number, isHeld: index < held_seats, holder: holds[index]?.player };
  });
}

/** @param {Game} game @param {Api["SeatView"]} seat */
function describeSeat({ host }, { player, bot_level }) {
  const notes = [
    player?.id === host && t("host"),
    (bot_level || player?.bot) && t("bot"),
    bot_level && t(`level.${bot_level}`),
  ];
  return notes.filter(Boolean).join(" · ");
}

function emptyRow() {
  const element = h("li");
  /** @param {Place} place */
  function update({ isHeld, holder }) {
    if (!isHeld)
      return updateChildren(element, h("span.room-free-seat"), h("span", null, t("freeSeat")));
    const key = holder?.id === session.account?.id ? "heldForYou" : "heldFor";
    updateChildren(
      element,
      h("span.room-free-seat.held", null, icon("lock")),
      h("span", null, t("heldSeat")),
      holder && h("small.truncate", null, t.nodes(key, { name: playerLabel(holder) })),
    );
  }
  return { element, update };
}
