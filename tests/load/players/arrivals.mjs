const TIMEOUT_MS = 60_000;

// Waits for something to be true of all four players. Call `check` when one of them gets an update.
export class Arrivals {
  #waiting = null;

  constructor(players) {
    this.players = players;
  }

  everyone(condition) {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error("an update never came")), TIMEOUT_MS);
      this.#waiting = { condition, resolve, timer };
      this.check();
    });
  }

  check() {
    if (!this.#waiting || !this.players.every(this.#waiting.condition)) return;
    clearTimeout(this.#waiting.timer);
    this.#waiting.resolve();
    this.#waiting = null;
  }
}
