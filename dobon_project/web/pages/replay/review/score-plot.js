// The scores through the game, with the mistakes marked on the player's own line.

import { button } from "../../../components/buttons.js";
import { seatName } from "../../../components/game/names.js";
import { icon } from "../../../components/icons.js";
import { h, setState, svg, topDialog } from "../../../lib/dom.js";
import { formatSigned } from "../../../lib/format.js";
import { t } from "./messages.js";

/** @typedef {import("../frames.js").Frame} Frame */

/** A tap this near to a mark, in pixels, goes to its mistake. */
const SNAP_DISTANCE = 20;
const LARGEST_MARK = 18;

export class ScorePlot extends HTMLElement {
  #frames;
  #goTo;
  /** The positions of the mistakes. */
  #mistakes;
  #position = 0;
  #cursor = h("span.review-cursor");
  #previous = this.#jumpButton("back", t("previousMistake"), -1);
  #next = this.#jumpButton("forward", t("nextMistake"), 1);

  /**
   * @param {Game} game @param {number} seat @param {Frame[]} frames
   * @param {(position: number) => void} goTo @param {AbortSignal} signal
   */
  constructor(game, seat, frames, goTo, signal) {
    super();
    this.#frames = frames;
    this.#goTo = goTo;
    this.#mistakes = [...frames.keys()].filter((position) => frames[position].decision?.mistake);
    const label = { role: "img", "aria-label": t("plotLabel", { count: this.#mistakes.length }) };
    const area = h("div.review-plot", label, this.#draw(game, seat), this.#cursor);
    area.addEventListener("click", ({ clientX }) => this.#goToPoint(area, clientX));
    const legend = h(
      "p.review-legend",
      { "aria-hidden": "true" },
      h("span.own", null, t("you")),
      h("span", null, t("others")),
      h("span.mistake", null, t("verdict.mistake")),
    );
    this.append(this.#previous, h("div", null, area, legend), this.#next);
    addEventListener("keydown", (event) => this.#handleKey(event), { signal });
  }

  /** @param {number} position */
  update(position) {
    this.#position = position;
    this.#cursor.style.left = `${this.#x(position)}%`;
    setState(this.#previous, "aria-disabled", this.#mistakeTowards(-1) === undefined);
    setState(this.#next, "aria-disabled", this.#mistakeTowards(1) === undefined);
  }

  /** @param {"back" | "forward"} name @param {string} label @param {number} direction */
  #jumpButton(name, label, direction) {
    const icons = [icon("warning"), icon(name)];
    const content = direction < 0 ? icons.reverse() : icons;
    const attributes = { "aria-label": label, title: label };
    return button(content, () => this.#jump(direction), "on-cloth", attributes);
  }

  /** @param {number} direction */
  #mistakeTowards(direction) {
    return direction > 0
      ? this.#mistakes.find((position) => position > this.#position)
      : this.#mistakes.findLast((position) => position < this.#position);
  }

  /** @param {number} direction */
  #jump(direction) {
    this.#goTo(this.#mistakeTowards(direction) ?? this.#position);
  }

  /** @param {KeyboardEvent} event */
  #handleKey({ key, altKey, ctrlKey, metaKey }) {
    const direction = { p: -1, n: 1 }[key.toLowerCase()];
    if (direction && !(altKey || ctrlKey || metaKey || topDialog())) this.#jump(direction);
  }

  /** @param {HTMLElement} area @param {number} clientX */
  #goToPoint(area, clientX) {
    const { left, width } = area.getBoundingClientRect();
    const frameWidth = width / (this.#frames.length - 1);
    const tapped = (clientX - left) / frameWidth;
    const distance = (/** @type {number} */ position) => Math.abs(position - tapped) * frameWidth;
    const [nearest = Infinity] = this.#mistakes.toSorted((a, b) => distance(a) - distance(b));
    this.#goTo(distance(nearest) < SNAP_DISTANCE ? nearest : Math.round(tapped));
  }

  /** Places are percentages of the plot's size. @param {number} position */
  #x(position) {
    return (100 * position) / (this.#frames.length - 1);
  }

  /** @param {Game} game @param {number} ownSeat */
  #draw(game, ownSeat) {
    const frames = this.#frames;
    const ends = [...frames.keys()].filter((each) => frames[each].event?.type === "round_ended");
    const scores = ends.flatMap((position) => frames[position].scores);
    const [low, high] = [Math.min(0, ...scores), Math.max(0, ...scores)];
    const y = (/** @type {number} */ score) =>
      high > low ? (100 * (high - score)) / (high - low) : 50;

    // The player's own line is drawn last, over the others.
    const seats = [...game.seats.keys()].filter((seat) => seat !== ownSeat).concat(ownSeat);
    const lines = seats.map((seat) => {
      const steps = ends.map((end) => `H${this.#x(end)}V${y(frames[end].scores[seat])}`);
      const attributes = { d: `M0 ${y(0)}${steps.join("")}H100`, class: seat === ownSeat && "own" };
      return svg("path", attributes, svg("title", null, seatName(game, seat)));
    });
    const ticks = [...new Set([high, low])].map((score) => {
      const tick = h("span.review-tick.number", null, formatSigned(score));
      tick.style.top = `${y(score)}%`;
      return tick;
    });
    const marks = this.#mistakes.map((position) => {
      const { decision, scores } = frames[position];
      const mark = h(`span.review-mark.${decision?.own ? "" : "absent"}`);
      const width = Math.min(LARGEST_MARK, 6 + 2 * Math.sqrt(decision?.loss ?? 0));
      const place = { left: `${this.#x(position)}%`, top: `${y(scores[ownSeat])}%` };
      Object.assign(mark.style, place, { width: `${width}px` });
      return mark;
    });
    return [
      svg("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" }, lines),
      ticks,
      marks,
    ];
  }
}

customElements.define("score-plot", ScorePlot);
