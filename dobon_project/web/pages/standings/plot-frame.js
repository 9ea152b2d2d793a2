// What the plots of running totals share: the scale, the grid, the dates, and choosing a step.

import { h, setChildren, svg } from "../../lib/dom.js";
import { formatSigned } from "../../lib/format.js";
import { getLanguage } from "../../lib/i18n.js";

/** A step is a round or a game. Step 0 stands for the totals before the first. */
export class PlotFrame {
  #steps = 1;
  /** The values of the grid's lines, lowest first. */
  #ticks = [0, 1];
  #onSelect;
  #drawing = h("div", { "aria-hidden": "true" });
  // The slider is invisible. It lets the keyboard and a screen reader go through the steps.
  #slider = h("input.visually-hidden", { type: "range", min: 1 });
  dates = h("p.plot-dates");

  /**
   * @param {HTMLElement} marker Is kept at the chosen step.
   * @param {(step: number) => string} onSelect Shows a step, and returns it in words.
   */
  constructor(marker, onSelect) {
    this.#onSelect = (/** @type {number} */ step) => {
      marker.style.left = `${this.x(step)}%`;
      this.#slider.setAttribute("aria-valuetext", onSelect(step));
    };
    this.area = h("div.plot-area", null, this.#drawing, marker, this.#slider);
    /** @param {PointerEvent} event */
    const selectUnderPointer = ({ clientX }) => {
      const { left, width } = this.area.getBoundingClientRect();
      this.select(Math.round(((clientX - left) / width) * this.#steps));
    };
    this.area.addEventListener("pointerdown", selectUnderPointer);
    this.area.addEventListener("pointermove", selectUnderPointer);
    this.#slider.addEventListener("input", () => this.select(this.selected));
  }

  get selected() {
    return this.#slider.valueAsNumber;
  }

  /** @param {number} step */
  select(step) {
    this.#slider.valueAsNumber = step; // the slider keeps it within its range
    this.#onSelect(this.selected);
  }

  /**
   * @param {{at: string}[]} steps Oldest first.
   * @param {number[]} totals Every total that will be drawn.
   */
  setScale(steps, totals) {
    this.#steps = steps.length;
    this.#ticks = roundTicks(Math.min(...totals), Math.max(...totals));
    this.#slider.max = String(steps.length);
    const dates = [steps[0], steps[steps.length - 1]].map(({ at }) =>
      new Date(at).toLocaleDateString(getLanguage(), { dateStyle: "medium" }),
    );
    setChildren(
      this.dates,
      [...new Set(dates)].map((date) => h("span", null, date)),
    );
  }

  /** Positions are percentages of the plot's size. @param {number} step */
  x(step) {
    return (100 * step) / this.#steps;
  }

  /** @param {number} total */
  y(total) {
    const [low, high] = [this.#ticks[0], this.#ticks[this.#ticks.length - 1]];
    return (100 * (high - total)) / (high - low);
  }

  /** The `points` of a line through the total at each step. @param {number[]} totals */
  line(totals) {
    return totals.map((total, step) => `${this.x(step)},${this.y(total)}`).join(" ");
  }

  /** @param {string} label What the plot shows. @param {Child} content Is drawn over the grid. */
  draw(label, content, formatTick = formatSigned) {
    const gridLines = this.#ticks.map((tick) => {
      const element = h(
        `span.plot-tick.${tick ? "" : "zero"}`,
        null,
        h("span", null, formatTick(tick)),
      );
      element.style.top = `${this.y(tick)}%`;
      return element;
    });
    setChildren(this.#drawing, gridLines, content);
    this.#slider.setAttribute("aria-label", label);
  }
}

/** An SVG that covers the plot, and whose units are the frame's. @param {string} className @param {Child[]} shapes */
export function plotLayer(className, ...shapes) {
  const attributes = { class: className, viewBox: "0 0 100 100", preserveAspectRatio: "none" };
  return svg("svg", attributes, ...shapes);
}

/** A few evenly spaced round numbers that span the range. @param {number} low @param {number} high */
function roundTicks(low, high) {
  const rough = Math.max(1, (high - low) / 5);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const first = Math.floor(low / step);
  const length = Math.max(2, Math.ceil(high / step) - first + 1);
  return Array.from({ length }, (_, index) => (first + index) * step);
}
