// A plot of a player's running total, round by round. The server gives each round's total.

import { button } from "../../components/buttons.js";
import { nextCursor } from "../../lib/api.js";
import { h, setChildren, svg } from "../../lib/dom.js";
import { formatDateTime, formatSigned } from "../../lib/format.js";
import { getLanguage } from "../../lib/i18n.js";
import { t } from "../../locales/standings.js";
import { renderPoints } from "./figures.js";

export class PointsPlot extends HTMLElement {
  /** Oldest first. @type {Api["PastRound"][]} */
  #rounds = [];
  /** The total before the first round, and after each. @type {number[]} */
  #totals = [];
  /** The values of the grid's lines, lowest first. @type {number[]} */
  #ticks = [];
  /** @type {string | undefined} */
  #cursor;
  #load;
  #readout = h("p.plot-readout", { "aria-hidden": "true" });
  #drawing = h("div");
  #marker = h("span.plot-marker");
  #dates = h("p.plot-dates");
  // The slider is invisible. It lets the keyboard and a screen reader step through the rounds.
  #slider = h("input.visually-hidden", { type: "range", min: 1 });
  #moreButton = button(t("earlierRounds"), () => this.addPage(), "quiet");

  /** @param {(cursor: string | undefined) => Promise<Api["PastRoundPage"]>} load */
  constructor(load) {
    super();
    this.#load = load;
    const area = h("div.plot-area", null, this.#drawing, this.#marker, this.#slider);
    /** @param {PointerEvent} event */
    const selectUnderPointer = ({ clientX }) => {
      const { left, width } = area.getBoundingClientRect();
      this.#select(Math.round(((clientX - left) / width) * this.#rounds.length));
    };
    area.addEventListener("pointerdown", selectUnderPointer);
    area.addEventListener("pointermove", selectUnderPointer);
    this.#slider.addEventListener("input", () => this.#select(this.#slider.valueAsNumber));
    this.append(this.#readout, area, this.#dates, this.#moreButton);
  }

  /** Adds the page of rounds before those that are shown. */
  async addPage() {
    const page = await this.#load(this.#cursor);
    this.#cursor = nextCursor(page);
    this.#moreButton.hidden = !this.#cursor;
    this.#rounds = [...page.results.reverse(), ...this.#rounds];
    const [first] = this.#rounds;
    this.#totals = [first.total - first.points, ...this.#rounds.map(({ total }) => total)];
    this.#ticks = roundTicks(Math.min(...this.#totals), Math.max(...this.#totals));
    this.#draw();
    this.#select(this.#rounds.length);
  }

  /** Positions are percentages of the plot's size. @param {number} index */
  #x(index) {
    return (100 * index) / this.#rounds.length;
  }

  /** @param {number} total */
  #y(total) {
    const [low, high] = [this.#ticks[0], this.#ticks[this.#ticks.length - 1]];
    return (100 * (high - total)) / (high - low);
  }

  #draw() {
    const count = this.#rounds.length;
    const line = this.#totals
      .map((total, index) => `${this.#x(index)},${this.#y(total)}`)
      .join(" ");
    const base = Math.min(100, Math.max(0, this.#y(0)));
    const gridLines = this.#ticks.map((tick) => {
      const element = h(
        `span.plot-tick.${tick ? "" : "zero"}`,
        null,
        h("span", null, formatSigned(tick)),
      );
      element.style.top = `${this.#y(tick)}%`;
      return element;
    });
    // The same shapes are drawn twice, and each copy is cut off at the zero line.
    const halves = [`inset(-5% -5% ${100 - base}%)`, `inset(${base}% -5% -5%)`].map(
      (clip, index) => {
        const half = svg(
          "svg",
          {
            class: index ? "negative" : "positive",
            viewBox: "0 0 100 100",
            preserveAspectRatio: "none",
          },
          svg("polygon", { points: `0,${base} ${line} 100,${base}` }),
          svg("polyline", { points: line }),
        );
        half.style.clipPath = clip;
        return half;
      },
    );
    setChildren(this.#drawing, h("div", { "aria-hidden": "true" }, gridLines, halves));

    const [from, to] = [this.#totals[0], this.#totals[count]].map(formatSigned);
    this.#slider.max = String(count);
    this.#slider.setAttribute("aria-label", t("plotLabel", { count, from, to }));
    const dates = [this.#rounds[0], this.#rounds[count - 1]].map(({ at }) =>
      new Date(at).toLocaleDateString(getLanguage(), { dateStyle: "medium" }),
    );
    setChildren(
      this.#dates,
      [...new Set(dates)].map((date) => h("span", null, date)),
    );
  }

  /** @param {number} number A round's position in the plot, from 1. */
  #select(number) {
    this.#slider.valueAsNumber = number; // the slider keeps it within its range
    const index = this.#slider.valueAsNumber;
    const { at, points, total } = this.#rounds[index - 1];
    const round = t("plotRound", { points: formatSigned(points), time: formatDateTime(at) });
    setChildren(
      this.#readout,
      h("b", null, renderPoints(total)),
      h("span.muted.small-text", null, round),
    );
    this.#slider.setAttribute("aria-valuetext", `${formatSigned(total)}: ${round}`);
    Object.assign(this.#marker.style, { left: `${this.#x(index)}%`, top: `${this.#y(total)}%` });
    this.#marker.classList.toggle("negative", total < 0);
  }
}

customElements.define("points-plot", PointsPlot);

/** A few evenly spaced round numbers that span the range. @param {number} low @param {number} high */
function roundTicks(low, high) {
  const rough = Math.max(1, (high - low) / 5);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const first = Math.floor(low / step);
  const length = Math.max(2, Math.ceil(high / step) - first + 1);
  return Array.from({ length }, (_, index) => (first + index) * step);
}
