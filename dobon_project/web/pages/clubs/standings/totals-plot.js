// A plot of each player's running total, game by game. The server gives the totals.
//
// A line is told from the others by its colour, its dashes, its symbol and the name at its end. The
// legend gives every total at the chosen game, and each of its buttons shows or hides a line.

import { button } from "../../../components/buttons.js";
import { playerLabel, playerName } from "../../../components/game/names.js";
import { nextCursor } from "../../../lib/api.js";
import { h, setChildren, svg, updateChildren } from "../../../lib/dom.js";
import { formatDateTime, formatSigned } from "../../../lib/format.js";
import { KeyedList } from "../../../lib/keyed-list.js";
import { renderPoints } from "../../standings/figures.js";
import { PlotFrame, plotLayer } from "../../standings/plot-frame.js";
import { isMe } from "../labels.js";
import { t } from "../messages.js";
import { resultTitle } from "./recent-games.js";

/** `totals` has the total before the first game, and after each. @typedef {{player: Api["BoardPlayer"], totals: number[], last: number}} Series */

const GAMES_PER_PAGE = 50;
/** The style sheet has this many kinds of line, and as many symbols. */
const STYLES = 8;
const SYMBOLS_PER_LINE = 10;
/** The height of a name, as a percentage of the plot's. */
const LABEL_HEIGHT = 7;

export class TotalsPlot extends HTMLElement {
  /** Oldest first. @type {Api["ClubResult"][]} */
  #results = [];
  /** The leader first. @type {Series[]} */
  #series = [];
  /** A player's line keeps its look as games are added. @type {Map<string, {style: number, isShown: boolean}>} */
  #lines = new Map();
  #pages = 1;
  #load;
  #readout = h("p.club-result-title", { "aria-hidden": "true" });
  #frame = new PlotFrame(h("span.plot-cursor"), (step) => this.#showGame(step));
  #legend = h("ul.plot-legend");
  #keys = new KeyedList(
    this.#legend,
    (/** @type {Series} */ { player }) => player.id,
    (series) => this.#createKey(series),
  );
  #moreButton = button(t("plot.earlier"), () => this.refresh(this.#pages + 1), "quiet");

  /** @param {import("./index.js").LoadResults} load */
  constructor(load) {
    super();
    this.#load = load;
    const { area, dates } = this.#frame;
    const help = h("p.help", null, t("plot.help"));
    this.append(this.#readout, area, dates, this.#legend, help, this.#moreButton);
  }

  /** Fetches this many pages of the latest games, and draws them. */
  async refresh(pages = this.#pages) {
    const results = [];
    let cursor;
    for (let count = 0; count < pages && (cursor || !count); count++) {
      const page = await this.#load({ cursor, limit: GAMES_PER_PAGE });
      results.push(...page.results);
      cursor = nextCursor(page);
    }
    if (!results.length) return;
    [this.#pages, this.#results] = [pages, results.reverse()];
    this.#moreButton.hidden = !cursor;
    this.#series = toSeries(this.#results);
    this.#addLines();
    this.#draw();
    this.#frame.select(results.length);
  }

  /** More lines than there are styles would be a tangle, so only the viewer's and the leaders' are shown at first. */
  #addLines() {
    const players = this.#series.map(({ player }) => player);
    for (const { id } of players.sort((a, b) => Number(isMe(b)) - Number(isMe(a)))) {
      const style = this.#lines.size;
      if (!this.#lines.has(id)) this.#lines.set(id, { style, isShown: style < STYLES });
    }
  }

  /** @param {Series} series */
  #lineOf({ player }) {
    return /** @type {{style: number, isShown: boolean}} */ (this.#lines.get(player.id));
  }

  /** Once every kind of line is used, they are paired with other symbols. @param {Series} series */
  #classesOf(series) {
    const { style } = this.#lineOf(series);
    return [`line-${style % STYLES}`, `symbol-${(style + Math.floor(style / STYLES)) % STYLES}`];
  }

  /** @param {Series} series */
  #symbol(series) {
    return h(`span.plot-symbol.${this.#classesOf(series).join(".")}`);
  }

  get #shownSeries() {
    return this.#series.filter((series) => this.#lineOf(series).isShown);
  }

  #draw() {
    const shown = this.#shownSeries;
    this.#frame.setScale(this.#results, [0, ...shown.flatMap(({ totals }) => totals)]);
    const heights = spread(shown.map(({ last }) => this.#frame.y(last)));
    const labels = heights.map((top, index) => {
      const label = h(
        "span.plot-label",
        null,
        this.#symbol(shown[index]),
        h("span.truncate", null, playerLabel(shown[index].player)),
      );
      label.style.top = `${top}%`;
      return label;
    });
    // The first line is the solid one, so it goes under the others.
    const lines = shown
      .sort((a, b) => this.#lineOf(a).style - this.#lineOf(b).style)
      .map((series) => this.#renderLine(series));
    this.#frame.draw(t("plot.label", { count: this.#results.length }), [...lines, labels]);
  }

  /** @param {Series} series */
  #renderLine(series) {
    const count = this.#results.length;
    const interval = Math.ceil(count / SYMBOLS_PER_LINE);
    const symbols = [];
    for (let step = count; step > 0; step -= interval) {
      const symbol = this.#symbol(series);
      symbol.style.left = `${this.#frame.x(step)}%`;
      symbol.style.top = `${this.#frame.y(series.totals[step])}%`;
      symbols.push(symbol);
    }
    const line = svg("polyline", { points: this.#frame.line(series.totals) });
    return [plotLayer(this.#classesOf(series)[0], line), ...symbols];
  }

  /** @param {Series} series */
  #createKey(series) {
    const line = this.#lineOf(series);
    const toggle = () => {
      line.isShown = !line.isShown;
      this.#draw();
      this.#frame.select(this.#frame.selected);
    };
    const [name, total] = [h("span.truncate"), h("b")];
    const key = button([this.#symbol(series), name, total], toggle, "quiet.small");
    return {
      element: h("li", null, key),
      update: (/** @type {Series} */ { player, totals }) => {
        key.setAttribute("aria-pressed", String(line.isShown));
        updateChildren(name, playerLabel(player));
        updateChildren(total, renderPoints(totals[this.#frame.selected]));
      },
    };
  }

  /** @param {number} step A game's position in the plot, from 1. @returns {string} */
  #showGame(step) {
    const result = this.#results[step - 1];
    setChildren(this.#readout, resultTitle(result));
    this.#keys.update(this.#series);
    const totals = this.#shownSeries.map(
      ({ player, totals }) => `${playerName(player)} ${formatSigned(totals[step])}`,
    );
    return `${result.name || formatDateTime(result.at)}: ${totals.join(t("comma"))}`;
  }
}

customElements.define("totals-plot", TotalsPlot);

/** A total stays level over the games that its player missed. @param {Api["ClubResult"][]} results @returns {Series[]} */
function toSeries(results) {
  /** @type {Map<string, Omit<Series, "last">>} */
  const byPlayer = new Map();
  results.forEach(({ scores }, index) => {
    for (const { totals } of byPlayer.values()) totals.push(totals[index]);
    for (const { player, points, total } of scores) {
      const series = byPlayer.get(player.id) ?? {
        player,
        totals: Array(index + 1).fill(total - points),
      };
      series.totals[index + 1] = total;
      byPlayer.set(player.id, series);
    }
  });
  return [...byPlayer.values()]
    .map((series) => ({ ...series, last: series.totals[results.length] }))
    .sort((a, b) => b.last - a.last);
}

/** Moves labels apart so that none overlaps. It gives none if they cannot all fit. @param {number[]} tops From the highest label down. */
function spread(tops) {
  if ((tops.length - 1) * LABEL_HEIGHT > 100) return [];
  let previous = -Infinity;
  return tops.map((top, index) => {
    const lowest = 100 - (tops.length - 1 - index) * LABEL_HEIGHT;
    return (previous = Math.min(lowest, Math.max(top, previous + LABEL_HEIGHT)));
  });
}
