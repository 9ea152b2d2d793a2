import { h, updateChildren } from "../../../lib/dom.js";
import { formatDuration } from "../../../lib/format.js";

const TICK_MS = 200;
const URGENT_SECONDS = 5;
const SOLO_SECONDS = 30; // among bots, the time shows only when this little is left

/** The time left to answer the open prompt, by the server's clock. */
export class CountdownTimer extends HTMLElement {
  #store;
  #describe;
  #text = h("span.number");
  #timer = 0;

  /** @param {import("../store.js").TableStore} store @param {(time: string) => string} [describe] */
  constructor(store, describe = (time) => time) {
    super();
    this.#store = store;
    this.#describe = describe;
    this.setAttribute("role", "timer");
    this.append(h("span.countdown-dial"), this.#text);
  }

  connectedCallback() {
    this.#timer = setInterval(() => this.update(), TICK_MS);
  }

  disconnectedCallback() {
    clearInterval(this.#timer);
  }

  update() {
    const { game, receivedAt, isAloneWithBots, automaticMove } = this.#store;
    const { prompt, seats, turn_seconds: turn, reaction_seconds: reaction } = game;
    const elapsed = performance.now() - receivedAt;
    const left = Math.max(
      0,
      (Date.parse(prompt?.deadline ?? "") - Date.parse(game.now) - elapsed) / 1000,
    );
    const isBotsMove =
      Boolean(prompt?.waiting_on.length) && prompt?.waiting_on.every((n) => seats[n].bot_level);
    const isRelevant = !isBotsMove && !automaticMove && !(isAloneWithBots && left > SOLO_SECONDS);
    this.toggleAttribute("hidden", !prompt?.deadline || !isRelevant);
    if (!prompt || this.hidden) return;
    const allowed = {
      turn,
      drawn: turn,
      claim: reaction,
      counter: reaction,
      break: game.break_seconds,
    };
    this.style.setProperty("--left", String(Math.min(1, left / allowed[prompt.kind])));
    this.toggleAttribute("data-urgent", left < Math.min(URGENT_SECONDS, allowed[prompt.kind] / 2));
    updateChildren(this.#text, this.#describe(formatDuration(Math.ceil(left), "short")));
  }
}

customElements.define("countdown-timer", CountdownTimer);
