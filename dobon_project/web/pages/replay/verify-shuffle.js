// Checks a finished game's shuffles in the browser, taking nothing on the server's word.

import { RANKS, SIGNS } from "../../components/cards.js";

/** @param {string} text */
async function sha256(text) {
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  return [...new Uint8Array(digest)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @param {string} salt @param {string[]} codes */
async function byHash(salt, codes) {
  const keyed = await Promise.all(
    codes.map(async (code) => `${await sha256(`${salt}:${code}`)} ${code}`),
  );
  return keyed.sort().map((entry) => entry.split(" ")[1]);
}

/**
 * Every card dealt or drawn must be the next one of its round's deck.
 * @param {Api["Export"]} record
 * @returns {Promise<number | null>} The first round that is wrong.
 */
export async function checkShuffle({ setup, log }) {
  const suited = Object.keys(SIGNS).flatMap((suit) => RANKS.map((rank) => rank + suit));
  const pack = [...suited, ...["X1", "X2"].slice(0, setup.rules.jokers)];
  let [seed, round, reshuffles] = ["", 0, 0];
  /** @type {[string[], string[]]} */
  let [deck, pile] = [[], []];
  for (const { action, events } of log) {
    if (action.type === "deal") seed = action.seed;
    for (const event of events) {
      let taken = event.type === "cards_drawn" ? (event.cards ?? []) : [];
      if (event.type === "round_dealt") {
        [round, reshuffles, pile, taken] = [
          event.round,
          0,
          [event.top],
          [...event.hands.flat(), event.top],
        ];
        if ((await sha256(seed)) !== event.commitment) return round;
        const staged = setup.decks[round - 1] ?? [];
        deck = [
          ...staged,
          ...(await byHash(
            seed,
            pack.filter((code) => !staged.includes(code)),
          )),
        ];
      }
      if (event.type === "card_played") pile.push(event.card);
      if (event.type === "cards_drawn" && event.reshuffled) {
        deck.push(...(await byHash(`${seed}:${++reshuffles}`, pile.splice(0, pile.length - 1))));
      }
      if (taken.some((code) => code !== deck.shift())) return round;
    }
  }
  return null;
}
