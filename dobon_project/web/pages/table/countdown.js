import { h } from "../../lib/dom.js";
import { getLanguage } from "../../lib/i18n.js";

/**
 * Shows the time left to answer the prompt, by the server's clock. The device's clock may be
 * wrong, so it only measures the time since the game was received.
 */
export class Countdown {
  #bar = h("span.bar");
  #text = h("span.left");
  element = h("div.countdown", { role: "timer" }, h("span.track", null, this.#bar), this.#text);
  #endsAt = 0;
  #durationMs = 1;

  /** @param {Game} game */
  set({ prompt, now, turn_seconds, reaction_seconds, break_seconds }) {
    this.element.hidden = !prompt?.deadline;
    if (!prompt?.deadline) return;
    const seconds = { turn: turn_seconds, drawn: turn_seconds, break: break_seconds }[
      /** @type {string} */ (prompt.kind)
    ];
    this.#durationMs = 1000 * (seconds ?? reaction_seconds);
    this.#endsAt = performance.now() + Date.parse(prompt.deadline) - Date.parse(now);
    this.tick();
  }

  tick() {
    const remainingMs = Math.max(0, this.#endsAt - performance.now());
    const [unit, unitSeconds] =
      remainingMs > 172_800_000
        ? ["day", 86_400]
        : remainingMs > 7_200_000
          ? ["hour", 3600]
          : remainingMs > 120_000
            ? ["minute", 60]
            : ["second", 1];
    const text = Math.ceil(remainingMs / 1000 / unitSeconds).toLocaleString(getLanguage(), {
      style: "unit",
      unit,
    });
    if (this.#text.textContent !== text) this.#text.textContent = text;
    this.#bar.style.scale = `${Math.min(1, remainingMs / this.#durationMs)} 1`;
  }
}
