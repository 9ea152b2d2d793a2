import { h } from "../../lib/dom.js";
import { language } from "../../lib/i18n.js";

/** The time left by the server's clock. The device's own only measures how long ago that was. */
export class Countdown {
  #bar = h("span.bar");
  #text = h("span.left");
  element = h("div.countdown", { role: "timer" }, h("span.track", null, this.#bar), this.#text);
  #endsAt = 0;
  #length = 1;

  /** @param {Game} game */
  set({ prompt, now, turn_seconds, reaction_seconds, break_seconds }) {
    this.element.hidden = !prompt?.deadline;
    if (!prompt?.deadline) return;
    const seconds = { turn: turn_seconds, drawn: turn_seconds, break: break_seconds }[
      /** @type {string} */ (prompt.kind)
    ];
    this.#length = 1000 * (seconds ?? reaction_seconds);
    this.#endsAt = performance.now() + Date.parse(prompt.deadline) - Date.parse(now);
    this.tick();
  }

  tick() {
    const left = Math.max(0, this.#endsAt - performance.now());
    const [unit, size] =
      left > 172_800_000
        ? ["day", 86_400]
        : left > 7_200_000
          ? ["hour", 3600]
          : left > 120_000
            ? ["minute", 60]
            : ["second", 1];
    const text = Math.ceil(left / 1000 / size).toLocaleString(language(), { style: "unit", unit });
    if (this.#text.textContent !== text) this.#text.textContent = text;
    this.#bar.style.scale = `${Math.min(1, left / this.#length)} 1`;
  }
}
