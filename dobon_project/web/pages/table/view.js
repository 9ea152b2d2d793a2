// Renders the table's state, and manages focus and clicks across renders.

import { announce } from "../../components/notices.js";
import { h, setChildren } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { animateEvents, measureHand } from "./animation.js";
import { renderBoard } from "./board.js";
import { Countdown } from "./countdown.js";
import { renderHouseRules } from "./house-rules.js";
import { renderSidebar } from "./sidebar.js";
import { playSounds } from "./sound.js";
import { TableState } from "./state.js";
import { renderWaitingRoom } from "./waiting-room.js";

const CLICK_DELAY_MS = 30; // a render waits this long after pointerup, for the click event

export class TableView {
  countdown = new Countdown();
  #pointerDown = false;
  #focusedPromptId = 0;
  #board = h("div.table.felt");
  #sidebar = h("aside.side");
  #table;
  #houseRules;

  /**
   * @param {HTMLElement} root
   * @param {Game} game
   * @param {import("./state.js").Tutorial} [tutorial]
   */
  constructor(root, game, tutorial) {
    this.#table = new TableState(game, tutorial, {
      onChange: () => this.#render(),
      onGame: (latest) => this.countdown.set(latest),
      onMove: () => (this.#pointerDown = false),
      onHint: () => this.#focusHint(),
    });
    this.#houseRules = !tutorial && renderHouseRules(game);
    root.append(h("div.arena", null, this.#board, this.#sidebar));
    // A double click can outlast the delay in `sendMove`, so its second click is dropped.
    this.#board.addEventListener(
      "click",
      (event) => event.detail > 1 && event.stopPropagation(),
      true,
    );
    // Rendering pauses while a button is held down, as replacing the button would lose the click.
    root.addEventListener("pointerdown", (event) => {
      if (!(event.target instanceof Element && event.target.closest("button"))) return;
      this.#pointerDown = true;
      const controller = new AbortController();
      const release = () => {
        controller.abort();
        setTimeout(() => ((this.#pointerDown = false), this.#render()), CLICK_DELAY_MS);
      };
      for (const eventName of ["pointerup", "pointercancel", "blur"])
        addEventListener(eventName, release, { signal: controller.signal });
    });
  }

  /** @param {Api["Update"]} update @param {boolean} caughtUp */
  applyUpdate(update, caughtUp) {
    const { events, game } = update;
    // A new prompt is rendered even while a button is held down, as that button is out of date.
    this.#pointerDown &&= game.prompt?.id === this.#table.game.prompt?.id;
    const cardRects = measureHand(this.#board);
    const lines = this.#table.applyUpdate(update);
    if (!caughtUp) return;
    const promptText =
      game.you &&
      game.prompt?.waiting_on.includes(game.you.seat) &&
      t(`prompt.${game.prompt.kind}`);
    if (lines.length) announce([...lines, promptText || ""].join(" "));
    animateEvents(this.#board, events, cardRects);
    playSounds(events, game);
  }

  #render() {
    if (this.#pointerDown) return;
    const table = this.#table;
    const { you, prompt, status } = table.game;
    const hadFocus =
      this.#board.contains(document.activeElement) || document.activeElement?.matches("body, main");
    setChildren(
      this.#board,
      status === "waiting"
        ? renderWaitingRoom(table, this.#houseRules)
        : renderBoard(table, this.countdown.element),
    );
    setChildren(
      this.#sidebar,
      renderSidebar(table, this.#houseRules, () => this.#render()),
    );
    const promptId = you && prompt?.waiting_on.includes(you.seat) ? prompt.id : 0;
    const isNewPrompt = promptId > this.#focusedPromptId;
    this.#focusedPromptId = Math.max(promptId, this.#focusedPromptId);
    if (isNewPrompt || (hadFocus && !this.#board.contains(document.activeElement)))
      this.#focusBestControl();
    document.title = `${promptId ? `${t("yourMove")} · ` : ""}${t("appName")}`;
  }

  #focusBestControl() {
    for (const selector of [
      ".call",
      ".result button",
      ".suits button",
      "button.card",
      ".actions button",
    ]) {
      const control = this.#board.querySelector(selector);
      if (control instanceof HTMLElement) return control.focus({ preventScroll: true });
    }
  }

  #focusHint() {
    /** @type {HTMLElement | null} */ (this.#board.querySelector(".hint"))?.focus();
    this.#board.querySelector(".hand")?.scrollIntoView({ block: "nearest" });
  }
}
