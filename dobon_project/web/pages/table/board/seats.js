// The seats around the table. Rising seat order runs clockwise from the viewer's own.

import { avatar } from "../../../components/game/avatar.js";
import { inlineCard } from "../../../components/game/card-text.js";
import { cardBack } from "../../../components/game/card.js";
import { seatFace, seatName } from "../../../components/game/names.js";
import { h, updateChildren } from "../../../lib/dom.js";
import { formatSigned } from "../../../lib/format.js";
import { KeyedList } from "../../../lib/keyed-list.js";
import { t } from "../../../locales/table.js";

/** @typedef {import("../store.js").TableStore} TableStore */

const MAX_BACKS = 9;

/** Makes a seat for everyone but the player, in groups along the table's edges. @param {TableStore} store */
export function arrangeSeats(store) {
  const { you, players } = store.game;
  const others = Array.from(
    { length: players - 1 },
    (_, index) => new TableSeat(store, ((you?.seat ?? 0) + 1 + index) % players),
  );
  const perSide = Math.floor(others.length / 3);
  const edges = {
    left: others.slice(0, perSide),
    top: others.slice(perSide, others.length - perSide),
    right: others.slice(others.length - perSide),
    bottom: you ? [] : [new TableSeat(store, 0)],
  };
  const groups = Object.entries(edges).map(([edge, seats]) => h(`div.seats.${edge}`, null, seats));
  return { seats: Object.values(edges).flat(), groups };
}

/** The badges of a seat's state. @param {Game} game @param {Api["SeatView"]} seat */
export function seatBadges(game, { reach, cards, status }) {
  return [
    reach && h("span.badge.red.reach-badge", null, t("reach")),
    cards + 1 === game.rules.hand_limit && h("span.badge.gold", null, t("nearBurst")),
    status !== "active" && h("span.badge", null, t(`status.${status}`)),
  ];
}

class TableSeat extends HTMLElement {
  #store;
  #number;
  #fan = h("span.seat-fan");
  #backs = new KeyedList(this.#fan, Number, () => ({ element: cardBack() }));
  #name = h("bdi.seat-name.truncate");
  #count = h("span.seat-count", { role: "img" });
  #score = h("span.seat-score.number");
  #badges = h("span.seat-badges");
  #lastAction = h("span.seat-action");

  /** @param {TableStore} store @param {number} number */
  constructor(store, number) {
    super();
    this.#store = store;
    this.#number = number;
    this.dataset.seat = String(number);
    this.setAttribute("role", "group");
    const face = avatar(...seatFace(store.game, number));
    this.append(
      h("span.seat-face", null, this.#fan, face, this.#count, this.#lastAction),
      h("span.seat-label", null, this.#name, this.#score),
      this.#badges,
    );
  }

  update() {
    const { game, history } = this.#store;
    const seat = game.seats[this.#number];
    const name = seatName(game, this.#number);
    const level = seat.bot_level && `${t("bot")} · ${t(`level.${seat.bot_level}`)}`;
    this.title = level ? `${name} (${level})` : name;
    this.setAttribute("aria-label", this.title);
    const isActing = game.prompt?.kind !== "claim" && game.prompt?.waiting_on.includes(seat.seat);
    this.classList.toggle("acting", Boolean(isActing));
    this.classList.toggle("in-reach", seat.reach);
    this.classList.toggle("absent", seat.status !== "active");
    updateChildren(this.#name, name);
    updateChildren(this.#score, formatSigned(seat.score));
    updateChildren(this.#count, seat.cards);
    this.#count.hidden = !game.round;
    this.#count.setAttribute("aria-label", t("cardCount", { count: seat.cards }));
    updateChildren(this.#badges, seatBadges(game, seat));
    updateChildren(this.#lastAction, renderAction(history.lastActions.get(seat.seat)));
    const backs = Math.min(seat.cards, MAX_BACKS);
    this.#backs.update([...Array(backs).keys()]);
    for (const [index, { element }] of this.#backs.rows)
      element.style.setProperty("--offset", String(Number(index) - (backs - 1) / 2));
  }
}

/** @param {import("../history.js").SeatAction | undefined} action */
function renderAction(action) {
  // The word "Joker" would reach from a side seat to the pile, so the card's star stands for it.
  if (action?.type === "card_played") return inlineCard(action.card, "★");
  if (!action) return null;
  const label = t("drew", { count: action.count });
  return h(
    "span.seat-drew.number",
    { role: "img", "aria-label": label, title: label },
    `+${action.count}`,
  );
}

customElements.define("table-seat", TableSeat);
