// A plot of the points that a player's mistakes gave up, in each game that they have reviewed.

import { button, linkButton } from "../../components/buttons.js";
import { nextCursor } from "../../lib/api.js";
import { h, setChildren, svg } from "../../lib/dom.js";
import { formatDateTime } from "../../lib/format.js";
import { t } from "../../locales/standings.js";
import { PlotFrame, plotLayer } from "./plot-frame.js";

/** @typedef {Api["ReviewedGame"]} ReviewedGame */

/** One game says little, so the line and the headline are averages of up to this many. */
const GAMES_AVERAGED = 10;

/** @param {ReviewedGame[]} games */
function lossPerDecision(games) {
  const sum = (/** @type {"loss" | "decisions"} */ name) =>
    games.reduce((total, { summary }) => total + summary[name], 0);
  return sum("loss") / sum("decisions");
}

export class LossPlot extends HTMLElement {
  /** Oldest first. @type {ReviewedGame[]} */
  games = [];
  /** @type {string | undefined} */
  #cursor;
  #load;
  #isOwn;
  #headline = h("p.plot-readout");
  #readout = h("span.muted.small-text", { "aria-hidden": "true" });
  #link = linkButton(t("openReview"), "#/", "small");
  #marker = h("span.plot-marker.negative");
  #frame = new PlotFrame(this.#marker, (step) => this.#showGame(step));
  #moreButton = button(t("earlierGames"), () => this.addPage(), "quiet");

  /**
   * @param {(cursor: string | undefined) => Promise<Api["ReviewedGamePage"]>} load
   * @param {boolean} isOwn Only its own player can open a review.
   */
  constructor(load, isOwn) {
    super();
    this.#load = load;
    this.#isOwn = isOwn;
    const chosen = h("div.plot-chosen", null, this.#readout, this.#link);
    this.append(this.#headline, this.#frame.area, this.#frame.dates, chosen, this.#moreButton);
  }

  /** Adds the page of games before those that are shown. */
  async addPage() {
    const page = await this.#load(this.#cursor);
    this.#cursor = nextCursor(page);
    this.#moreButton.hidden = !this.#cursor;
    this.games = [...page.results.reverse(), ...this.games];
    if (!this.games.length) return;
    this.#draw();
    this.#frame.select(this.games.length);
  }

  #draw() {
    const [games, frame] = [this.games, this.#frame];
    const count = Math.min(GAMES_AVERAGED, Math.floor(games.length / 2)) || 1;
    const losses = games.map((game) => lossPerDecision([game]));
    const averages = games.map((_, last) =>
      lossPerDecision(games.slice(Math.max(0, last + 1 - count), last + 1)),
    );
    const [latest, before] = [averages.at(-1), averages.at(-1 - count)].map((loss) =>
      loss?.toFixed(1),
    );
    setChildren(
      this.#headline,
      h("b", null, t("lossPerDecision", { points: latest ?? "" })),
      before && h("span.muted.small-text", null, t("lossBefore", { count, points: before })),
    );

    frame.setScale(games, [0, 1, ...losses]);
    /** @param {number} loss @param {number} index */
    const point = (loss, index) => `${frame.x(index + 1)},${frame.y(loss)}`;
    const dots = losses.map((loss, index) => `M${point(loss, index)}h0`);
    const line = svg("polyline", { points: averages.map(point).join(" ") });
    frame.draw(
      t("lossPlotLabel"),
      plotLayer("negative", svg("path", { d: dots.join("") }), line),
      String,
    );
  }

  /** @param {number} step A game's position in the plot, from 1. @returns {string} */
  #showGame(step) {
    const reviewed = this.games[step - 1];
    const { loss, decisions } = reviewed.summary;
    const text = t("reviewedGame", {
      time: formatDateTime(reviewed.at),
      loss: loss.toFixed(1),
      count: decisions,
    });
    setChildren(this.#readout, text);
    Object.assign(this.#link, { href: `#/review/${reviewed.game}`, hidden: !this.#isOwn });
    this.#marker.style.top = `${this.#frame.y(lossPerDecision([reviewed]))}%`;
    return text;
  }
}

customElements.define("loss-plot", LossPlot);
