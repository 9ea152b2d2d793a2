// The buttons for every move but a play. Each sends an entry of `you.legal` back as it is.
//
// Declining, calling and drawing each have a column of their own, so a late tap meant for one of
// them never lands on another.

import { button } from "../../../components/buttons.js";
import { icon } from "../../../components/icons.js";
import { h, setState, updateChildren } from "../../../lib/dom.js";
import { formatSigned } from "../../../lib/format.js";
import { t } from "../../../locales/table.js";
import { drawCard } from "./moves.js";

/** @typedef {Exclude<Move, {type: "play"}>} ButtonMove */

const CLASSES = {
  claim: "gold.call",
  counter: "gold.call",
  reach: "danger.reach",
  ready: "gold",
  decline: "on-cloth.decline",
  pass: "on-cloth.decline",
  draw: "draw",
};
const TYPES = /** @type {ButtonMove["type"][]} */ (Object.keys(CLASSES));

export class ActionBar extends HTMLElement {
  #store;
  #buttons;

  /** @param {import("../store.js").TableStore} store */
  constructor(store) {
    super();
    this.#store = store;
    this.#buttons = new Map(
      TYPES.map((type) => [type, button("", () => this.#send(type), CLASSES[type])]),
    );
    this.append(...this.#buttons.values());
  }

  /** The button to call or counter, if the player can. */
  get callButton() {
    return [...this.#buttons.values()].find((element) => element.matches(".call:not([hidden])"));
  }

  update() {
    const store = this.#store;
    // The banner that tells an absent player why they have no move needs this room.
    this.hidden = store.ownSeat?.status === "away" || store.ownSeat?.status === "resigned";
    // An answer to a window is acknowledged at once, and its buttons go.
    const hasAnswered = ["claim", "counter", "decline"].includes(store.pendingMove?.type ?? "");
    for (const [type, element] of this.#buttons) {
      const move = store.findMove(type);
      // After a round, the result's own button says that the player is ready.
      element.hidden = !move || hasAnswered || (type === "ready" && Boolean(store.game.round));
      setState(element, "aria-disabled", Boolean(store.pendingMove));
      if (move) updateChildren(element, moveLabel(store.game, move));
    }
    this.#buttons.get("draw")?.classList.toggle("danger", Boolean(store.game.you?.draw_bursts));
  }

  /** @param {ButtonMove["type"]} type */
  #send(type) {
    const move = this.#store.findMove(type);
    if (type === "draw") drawCard(this.#store);
    else if (move) this.#store.sendMove(move);
  }
}

/** @param {Game} game @param {ButtonMove} move @returns {Child} */
export function moveLabel({ ruleset, round, you }, move) {
  if (move.type === "claim" || move.type === "counter") {
    const word = move.type === "claim" ? t(`call.${ruleset}`) : t("ending.counter");
    return [h("span", null, word), " ", h("small.number", null, formatSigned(move.points))];
  }
  if (move.type !== "draw") return t(`move.${move.type}`);
  const label = round?.penalty ? t("move.drawPenalty", { count: round.penalty }) : t("move.draw");
  return [you?.draw_bursts && icon("warning"), label];
}

customElements.define("action-bar", ActionBar);
