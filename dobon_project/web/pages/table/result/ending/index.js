// What the result screen gains when the game is over: the rematch, review, ratings and the club.

import { linkButton } from "../../../../components/buttons.js";
import { h } from "../../../../lib/dom.js";
import { loadStyles } from "../../../../lib/styles.js";
import { fetchClub } from "../../club.js";
import { t } from "./messages.js";
import { fetchRatings, showRatings } from "./ratings.js";
import { Rematch } from "./rematch.js";

export const stylesLoaded = loadStyles("pages/table/result/ending/ending.css");

/** The element holds the news of a rematch, which the last round's result shows too. */
export class GameEnding extends HTMLElement {
  #game;
  #rematch;
  /** Fetched, and not yet added to the standings. @type {import("./ratings.js").Rating[] | undefined} */
  #newRatings;

  /** @param {import("../../store.js").TableStore} store @param {HTMLElement} actions The standings' buttons. */
  constructor(store, actions) {
    super();
    const { game, signal } = store;
    this.#game = game;
    if (game.you) {
      this.#rematch = new Rematch(store);
      this.append(this.#rematch.status);
      const review = game.last_result
        ? [linkButton(t("review"), `#/review/${game.id}`, "large")]
        : [];
      actions.prepend(...this.#rematch.controls, ...review);
    }
    fetchClub(game).then((club) => {
      if (!club) return;
      const label = h(
        "span.truncate",
        null,
        t.nodes("backToClub", { name: h("bdi", null, club.name) }),
      );
      actions.append(linkButton(label, `#/club/${club.id}`, "quiet.ending-club"));
    });
    if (game.ranked)
      fetchRatings(game, signal).then((ratings) => {
        this.#newRatings = ratings;
        store.notify();
      });
  }

  /** @param {HTMLElement | null} standings Null while a round's result is shown. */
  update(standings) {
    this.#rematch?.update();
    if (!standings || !this.#newRatings) return;
    showRatings(standings, this.#game, this.#newRatings);
    this.#newRatings = undefined;
  }
}

customElements.define("game-ending", GameEnding);
