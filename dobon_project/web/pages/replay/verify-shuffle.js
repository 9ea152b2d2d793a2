// Verifies a finished game's shuffles in the browser, so that the server need not be trusted.

import { RANKS, SUIT_SYMBOLS } from "../../components/cards.js";

/** @param {string} text */
async function sha256(text) {
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  return [...new Uint8Array(digest)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @param {string} salt @param {string[]} codes */
async function sortByHash(salt, codes) {
  const hashed = await Promise.all(
    codes.map(async (code) => `${await sha256(`${salt}:${code}`)} ${code}`),
  );
  return hashed.sort().map((entry) => entry.split(" ")[1]);
}

/**
 * Each seed must match its commitment, and each card dealt or drawn must be the deck's next one.
 * @param {Api["Export"]} gameExport
 * @returns {Promise<number | null>} The first round that fails, or null if none does.
 */
export async function verifyShuffle({ setup, log }) {
  const suited = Object.keys(SUIT_SYMBOLS).flatMap((suit) => RANKS.map((rank) => rank + suit));
  const allCards = [...suited, ...["X1", "X2"].slice(0, setup.rules.jokers)];
  let [seed, round, reshuffles] = ["", 0, 0];
  /** @type {[string[], string[]]} */
  let [deck, discards] = [[], []];
  for (const { action, events } of log) {
    if (action.type === "deal") seed = action.seed;
    for (const event of events) {
      let takenFromDeck = event.type === "cards_drawn" ? (event.cards ?? []) : [];
      if (event.type === "round_dealt") {
        [round, reshuffles, discards, takenFromDeck] = [
          event.round,
          0,
          [event.top],
          [...event.hands.flat(), event.top],
        ];
        if ((await sha256(seed)) !== event.commitment) return round;
        const staged = setup.decks[round - 1] ?? [];
        deck = [
          ...staged,
          ...(await sortByHash(
            seed,
            allCards.filter((code) => !staged.includes(code)),
          )),
        ];
      }
      if (event.type === "card_played") discards.push(event.card);
      if (event.type === "cards_drawn" && event.reshuffled) {
        deck.push(
          ...(await sortByHash(`${seed}:${++reshuffles}`, discards.splice(0, discards.length - 1))),
        );
      }
      if (takenFromDeck.some((code) => code !== deck.shift())) return round;
    }
  }
  return null;
}
