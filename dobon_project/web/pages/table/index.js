// The table: what it knows, and what the player can do. The other modules here draw it.

import { Refusal, ensureAccount, get, post, postOnce, request } from "../../lib/api.js";
import { fill, h, notice, sleep, speak } from "../../lib/dom.js";
import { tell } from "../../components/event-text.js";
import { t } from "../../lib/i18n.js";
import { Countdown } from "./countdown.js";
import { animate, placesOfCards, playSounds } from "./effects.js";
import { follow } from "./poll.js";
import { houseRules } from "./house-rules.js";
import { waitingRoom } from "./waiting-room.js";
import { scene } from "./board.js";
import { sidebar } from "./sidebar.js";

/** @typedef {(game: Game) => {advice: import("../../lib/dom.js").Child, moves: Move[]}} Coach */

// The second tap of a double tap must not land on whatever has replaced the first one's button.
const TAP_GUARD_MS = 400;
const RELEASE_MS = 30; // for the click to follow the release

export class Table {
  /** @type {string[]} */
  log = [];
  /** The plays of one card that differ only in the suit they name. @type {Move[]} */
  suitChoice = [];
  /** It is put away by any news. @type {Api["Hint"] | null} */
  hint = null;
  busy = false;
  countdown = new Countdown();
  #pressed = false;
  #focusedPrompt = 0;
  #skippedPrompt = 0;
  #felt = h("div.table.felt");
  #side = h("aside.side");

  /** @param {HTMLElement} root @param {Game} game @param {Coach} [coach] */
  constructor(root, game, coach) {
    this.game = game;
    this.coach = coach;
    this.houseRules = !coach && houseRules(game);
    this.path = `/games/${game.id}`;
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
        setTimeout(() => ((this.#pressed = false), this.draw()), RELEASE_MS);
      };
      for (const name of ["pointerup", "pointercancel", "blur"])
        addEventListener(name, release, { signal: done.signal });
    });
  }

  /** The latest round whose result the player has put away. It outlasts a reload. */
  get dismissedRound() {
    return Number(localStorage.getItem(`seen:${this.game.id}`));
  }

  set dismissedRound(round) {
    localStorage.setItem(`seen:${this.game.id}`, String(round));
  }

  /** Nobody else is waiting, or could learn anything from how quickly the player answers. */
  get amongBots() {
    const { you, seats } = this.game;
    return seats.every((seat) =>
      seat.seat === you?.seat ? seat.status === "active" : seat.bot_level,
    );
  }

  get moves() {
    return this.coach?.(this.game).moves ?? this.game.you?.legal ?? [];
  }

  /** @param {Api["Update"]} update @param {boolean} live */
  receive({ events, game }, live) {
    const lines = events.map((event) => tell(game, event)).filter(Boolean);
    this.log = [...this.log, ...lines].slice(-100);
    this.#pressed &&= game.prompt?.id === this.game.prompt?.id; // a press is for its own prompt
    const places = placesOfCards(this.#felt);
    this.#show(game);
    if (!live) return;
    const asked =
      game.you && game.prompt?.waiting_on.includes(game.you.seat) && t(`ask.${game.prompt.kind}`);
    if (lines.length) speak([...lines, asked || ""].join(" "));
    animate(this.#felt, events, places);
    playSounds(events, game);
  }

  /** @param {Move} move */
  async move(move) {
    if (this.busy) return;
    this.busy = true;
    this.#pressed = false;
    this.draw();
    // The poll usually brings the same news with its events, which the animation needs.
    const [game] = await Promise.all([
      this.#attempt(postOnce(`${this.path}/moves`, move)),
      sleep(TAP_GUARD_MS),
    ]);
    this.busy = false;
    this.suitChoice = [];
    if (game) this.#show(game);
    else this.draw();
  }

  /** @param {"join" | "leave" | "bots"} action */
  async ask(action) {
    await ensureAccount();
    this.#show(await post(`${this.path}/${action}`));
  }

  /** @param {Api["OrdersInput"]} body */
  async order(body) {
    this.#show(await request("PATCH", `${this.path}/orders`, { body }));
  }

  async askForHint() {
    const { seq } = this.game;
    const hint = await get(`${this.path}/hint`);
    if (seq !== this.game.seq) return;
    this.hint = hint;
    this.draw();
    /** @type {HTMLElement | null} */ (this.#felt.querySelector(".hint"))?.focus();
    this.#felt.querySelector(".hand")?.scrollIntoView({ block: "nearest" });
  }

  draw() {
    if (this.#pressed) return;
    const { you, prompt, status } = this.game;
    const hadFocus =
      this.#felt.contains(document.activeElement) || document.activeElement?.matches("body, main");
    fill(this.#felt, status === "waiting" ? waitingRoom(this) : scene(this));
    fill(this.#side, sidebar(this));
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

  /** @param {Game} game */
  #show(game) {
    if (game.seq > this.game.seq || (game.seq === this.game.seq && game.now >= this.game.now)) {
      if (game.prompt?.id !== this.game.prompt?.id) this.suitChoice = [];
      if (game.seq !== this.game.seq) this.hint = null;
      this.game = game;
      this.countdown.set(game);
    }
    this.draw();
    this.#skipEmptyQuestion();
  }

  /** A window with nothing to call, or a draw that allows nothing more. It is tried only once. */
  #skipEmptyQuestion() {
    const [only, another] = this.moves.filter((move) => move.type !== "reach");
    if (!this.amongBots || another || (only?.type !== "decline" && only?.type !== "pass")) return;
    if (only.prompt === this.#skippedPrompt) return;
    this.#skippedPrompt = only.prompt;
    // The poll brings the outcome. If this fails, the button is still there.
    postOnce(`${this.path}/moves`, only).catch(() => {});
  }

  /** @param {Promise<Game>} reply */
  async #attempt(reply) {
    try {
      return await reply;
    } catch (error) {
      notice(/** @type {Error} */ (error).message);
      return error instanceof Refusal ? error.problem.game : undefined;
    }
  }
}

/** @param {HTMLElement} root @param {string} id @param {AbortSignal} left @param {Coach} [coach] */
export async function showTable(root, id, left, coach) {
  const link = h("div.link", { role: "status" });
  fill(root, link);
  root.classList.add("wide");
  /** @type {Table | undefined} */
  let table;
  const ticking = setInterval(() => table?.countdown.tick(), 100);
  left.addEventListener("abort", () => clearInterval(ticking));
  await follow(
    `/games/${encodeURIComponent(id)}`,
    left,
    (update, live) => (table ??= new Table(root, update.game, coach)).receive(update, live),
    (connected) => fill(link, !connected && h("p", null, t("reconnecting"))),
  );
}

/** @type {import("../../main.js").Page} */
export const show = showTable;
