// A plot of a player's running total, round by round. The server gives each round's total.

import { button } from "../../components/buttons.js";
import { nextCursor } from "../../lib/api.js";
import { h, setChildren, svg } from "../../lib/dom.js";
import { formatDateTime, formatSigned } from "../../lib/format.js";
import { t } from "../../locales/standings.js";
import { renderPoints } from "./figures.js";
import { PlotFrame, plotLayer } from "./plot-frame.js";

export class PointsPlot extends HTMLElement {
  /** Oldest first. @type {Api["PastRound"][]} */
  #rounds = [];
  /** @type {string | undefined} */
  #cursor;
  #load;
  #readout = h("p.plot-readout", { "aria-hidden": "true" });
  #marker = h("span.plot-marker");
  #frame = new PlotFrame(this.#marker, (step) => this.#showRound(step));
  #moreButton = button(t("earlierRounds"), () => this.addPage(), "quiet");

  /** @param {(cursor: string | undefined) => Promise<Api["PastRoundPage"]>} load */
  constructor(load) {
    super();
    this.#load = load;
    this.append(this.#readout, this.#frame.area, this.#frame.dates, this.#moreButton);
  }

  /** Adds the page of rounds before those that are shown. */
  async addPage() {
    const page = await this.#load(this.#cursor);
    this.#cursor = nextCursor(page);
    this.#moreButton.hidden = !this.#cursor;
    this.#rounds = [...page.results.reverse(), ...this.#rounds];
    this.#draw();
    this.#frame.select(this.#rounds.length);
  }

  #draw() {
    const [first] = this.#rounds;
    const totals = [first.total - first.points, ...this.#rounds.map(({ total }) => total)];
    this.#frame.setScale(this.#rounds, totals);
    const line = this.#frame.line(totals);
    const base = Math.min(100, Math.max(0, this.#frame.y(0)));
    // The same shapes are drawn twice, and each copy is cut off at the zero line.
    const halves = [`inset(-5% -5% ${100 - base}%)`, `inset(${base}% -5% -5%)`].map(
      (clip, index) => {
        const half = plotLayer(
          index ? "negative" : "positive",
          svg("polygon", { points: `0,${base} ${line} 100,${base}` }),
          svg("polyline", { points: line }),
        );
        half.style.clipPath = clip;
        return half;
      },
    );
    const count = this.#rounds.length;
    const [from, to] = [totals[0], totals[count]].map(formatSigned);
    this.#frame.draw(t("plotLabel", { count, from, to }), halves);
  }

  /** @param {number} step A round's position in the plot, from 1. @returns {string} */
  #showRound(step) {
    const { at, points, total } = this.#rounds[step - 1];
    const round = t("plotRound", { points: formatSigned(points), time: formatDateTime(at) });
    setChildren(
      this.#readout,
      h("b", null, renderPoints(total)),
      h("span.muted.small-text", null, round),
    );
    this.#marker.style.top = `${this.#frame.y(total)}%`;
    this.#marker.classList.toggle("negative", total < 0);
    return `${formatSigned(total)}: ${round}`;
  }
}

customElements.define("points-plot", PointsPlot);
