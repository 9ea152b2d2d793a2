// Renders the table's state, and manages focus and clicks across renders.

import { speak } from "../../components/notices.js";
import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { animate, placesOfCards } from "./animation.js";
import { scene } from "./board.js";
import { Countdown } from "./countdown.js";
import { houseRules } from "./house-rules.js";
import { sidebar } from "./sidebar.js";
import { playSounds } from "./sound.js";
import { TableState } from "./state.js";
import { waitingRoom } from "./waiting-room.js";

const RELEASE_MS = 30; // for the click to follow the release

export class TableView {
  countdown = new Countdown();
  #pressed = false;
  #focusedPrompt = 0;
  #felt = h("div.table.felt");
  #side = h("aside.side");
  #table;
  #houseRules;

  /** @param {HTMLElement} root @param {Game} game @param {import("./state.js").Coach} [coach] */
  constructor(root, game, coach) {
    this.#table = new TableState(game, coach, {
      onChange: () => this.#draw(),
      onGame: (latest) => this.countdown.set(latest),
      onMove: () => (this.#pressed = false),
      onHint: () => this.#focusHint(),
    });
    this.#houseRules = !coach && houseRules(game);
    root.append(h("div.arena", null, this.#felt, this.#side));
    // Where the browser counts clicks, a slower double click is caught too.
    this.#felt.addEventListener(
      "click",
      (event) => event.detail > 1 && event.stopPropagation(),
      true,
    );
    // A redraw between press and release would replace the button, and lose the click.
    root.addEventListener("pointerdown", (event) => {
      if (!(event.target instanceof Element && event.target.closest("button"))) return;
      this.#pressed = true;
      const done = new AbortController();
      const release = () => {
        done.abort();
        setTimeout(() => ((this.#pressed = false), this.#draw()), RELEASE_MS);
      };
      for (const name of ["pointerup", "pointercancel", "blur"])
        addEventListener(name, release, { signal: done.signal });
    });
  }

  /** @param {Api["Update"]} update @param {boolean} live */
  receive(update, live) {
    const { events, game } = update;
    // a press is for its own prompt
    this.#pressed &&= game.prompt?.id === this.#table.game.prompt?.id;
    const places = placesOfCards(this.#felt);
    const lines = this.#table.applyUpdate(update);
    if (!live) return;
    const asked =
      game.you && game.prompt?.waiting_on.includes(game.you.seat) && t(`ask.${game.prompt.kind}`);
    if (lines.length) speak([...lines, asked || ""].join(" "));
    animate(this.#felt, events, places);
    playSounds(events, game);
  }

  #draw() {
    if (this.#pressed) return;
    const table = this.#table;
    const { you, prompt, status } = table.game;
    const hadFocus =
      this.#felt.contains(document.activeElement) || document.activeElement?.matches("body, main");
    fill(
      this.#felt,
      status === "waiting"
        ? waitingRoom(table, this.#houseRules)
        : scene(table, this.countdown.element),
    );
    fill(
      this.#side,
      sidebar(table, this.#houseRules, () => this.#draw()),
    );
    const asked = you && prompt?.waiting_on.includes(you.seat) ? prompt.id : 0;
    const newlyAsked = asked > this.#focusedPrompt;
    this.#focusedPrompt = Math.max(asked, this.#focusedPrompt);
    if (newlyAsked || (hadFocus && !this.#felt.contains(document.activeElement)))
      this.#focusBestControl();
    document.title = `${asked ? `${t("yourMove")} · ` : ""}${t("dobon")}`;
  }

  #focusBestControl() {
    for (const selector of [
      ".call",
      ".result button",
      ".suits button",
      "button.card",
      ".actions button",
    ]) {
      const control = this.#felt.querySelector(selector);
      if (control instanceof HTMLElement) return control.focus({ preventScroll: true });
    }
  }

  #focusHint() {
    /** @type {HTMLElement | null} */ (this.#felt.querySelector(".hint"))?.focus();
    this.#felt.querySelector(".hand")?.scrollIntoView({ block: "nearest" });
  }
}
