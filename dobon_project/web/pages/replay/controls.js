// The replay's buttons, slider and keys. They hold the position, which is the index of a frame.

import { button, iconButton } from "../../components/buttons.js";
import { icon } from "../../components/icons.js";
import { h, setState, topDialog } from "../../lib/dom.js";
import { t } from "../../locales/replay.js";

/** @typedef {import("./frames.js").Frame} Frame */

export class ReplayControls extends HTMLElement {
  #frames;
  #onChange;
  /** The positions of the deals, the results and the end. */
  #stops;
  #slider;
  #roundSelect;
  #backButtons = [
    iconButton("skipBack", t("skipBack"), () => this.#skip(-1)),
    button(icon("back"), () => this.#step(-1), "on-cloth", { "aria-label": t("previous") }),
  ];
  #forwardButtons = [
    button(icon("forward"), () => this.#step(1), "gold", { "aria-label": t("next") }),
    iconButton("skipForward", t("skipForward"), () => this.#skip(1)),
  ];

  /**
   * @param {Frame[]} frames
   * @param {(position: number) => string} onChange Shows a frame, and returns it in words.
   * @param {AbortSignal} signal @param {Child} extra Goes beside the slider.
   */
  constructor(frames, onChange, signal, extra, keysHelp = t("keys")) {
    super();
    this.#frames = frames;
    this.#onChange = onChange;
    const positionsOf = (/** @type {(Api["LoggedEvent"]["type"] | undefined)[]} */ ...types) =>
      [...frames.keys()].filter((position) => types.includes(frames[position].event?.type));
    const deals = positionsOf("round_dealt");
    this.#stops = positionsOf("round_dealt", "round_ended", "game_ended");
    this.#slider = h("input", {
      type: "range",
      max: frames.length - 1,
      "aria-label": t("position"),
    });
    this.#slider.addEventListener("input", () => this.goTo(this.#position));
    this.#roundSelect = h(
      "select",
      { "aria-label": t("chooseRound"), hidden: deals.length === 1 },
      deals.map((value, index) => h("option", { value }, t("roundNumber", { round: index + 1 }))),
    );
    this.#roundSelect.addEventListener("change", () => this.goTo(Number(this.#roundSelect.value)));
    this.append(
      h("div.replay-position", null, this.#roundSelect, this.#slider, extra),
      h("div.replay-buttons", null, this.#backButtons, this.#forwardButtons),
      h("p.replay-keys", null, keysHelp),
    );
    addEventListener("keydown", (event) => this.#handleKey(event), { signal });
  }

  get #position() {
    return this.#slider.valueAsNumber;
  }

  /** @param {number} wanted The slider rounds it, and keeps it within the game. */
  goTo(wanted) {
    this.#slider.value = String(wanted);
    const position = this.#position;
    this.#roundSelect.selectedIndex = this.#frames[position].round - 1;
    for (const each of this.#backButtons) setState(each, "aria-disabled", position === 0);
    for (const each of this.#forwardButtons)
      setState(each, "aria-disabled", position === this.#frames.length - 1);
    this.#slider.setAttribute("aria-valuetext", this.#onChange(position));
  }

  /** @param {number} direction */
  #step(direction) {
    this.goTo(this.#position + direction);
  }

  /** @param {number} direction */
  #skip(direction) {
    const stop =
      direction > 0
        ? this.#stops.find((position) => position > this.#position)
        : this.#stops.findLast((position) => position < this.#position);
    this.goTo(stop ?? this.#position);
  }

  /** @param {KeyboardEvent} event */
  #handleKey(event) {
    const { key, shiftKey, altKey, ctrlKey, metaKey, target } = event;
    if (altKey || ctrlKey || metaKey || topDialog() || target === this.#roundSelect) return;
    const direction = key === "ArrowRight" ? 1 : key === "ArrowLeft" ? -1 : 0;
    if (key === "Home") this.goTo(0);
    else if (key === "End") this.goTo(this.#frames.length - 1);
    else if (!direction) return;
    else if (shiftKey) this.#skip(direction);
    else this.#step(direction);
    event.preventDefault();
  }
}

customElements.define("replay-controls", ReplayControls);
