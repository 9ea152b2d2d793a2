// Verifies a finished game's shuffles in the browser, so that the server need not be trusted.

import { RANKS, SUITS } from "../../components/game/card.js";

/**
 * - `confirmed`: the round follows from its seed, which matches a commitment seen during play.
 * - `unseen`: it follows from its seed, but the only commitment is the export's own.
 * - `changed`: the commitment seen during play is not in the export.
 * - `inconsistent`: its commitment or its cards do not follow from its seed.
 * @typedef {"confirmed" | "unseen" | "changed" | "inconsistent"} Verdict
 */

/** @typedef {{seed: string, deal: Api["RoundDealt"], events: Api["LoggedEvent"][]}} LoggedRound */

/**
 * Returns each round's verdict, by the round's number.
 * @param {Api["Export"]} gameExport @param {Map<number, string>} seen Commitments seen during play.
 */
export async function verifyShuffle({ setup, log }, seen) {
  /** A round that was seen and is missing from the export keeps this verdict. @type {Map<number, Verdict>} */
  const verdicts = new Map([...seen.keys()].map((number) => [number, "changed"]));
  for (const round of splitIntoRounds(log)) {
    const { round: number, commitment } = round.deal;
    if (!(await followsSeed(round, setup))) verdicts.set(number, "inconsistent");
    else if (!seen.has(number)) verdicts.set(number, "unseen");
    else if (seen.get(number) === commitment) verdicts.set(number, "confirmed");
  }
  return verdicts;
}

/** @param {Api["LogEntry"][]} log */
function splitIntoRounds(log) {
  /** @type {LoggedRound[]} */
  const rounds = [];
  for (const { action, events } of log) {
    const seed = action.type === "deal" ? action.seed : "";
    for (const event of events) {
      if (event.type === "round_dealt") rounds.push({ seed, deal: event, events: [] });
      else rounds.at(-1)?.events.push(event);
    }
  }
  return rounds;
}

/**
 * The seed must match the commitment, and each card dealt or drawn must be the deck's next one.
 * @param {LoggedRound} round @param {Api["Setup"]} setup
 */
async function followsSeed({ seed, deal, events }, { decks, rules }) {
  if ((await sha256(seed)) !== deal.commitment) return false;
  const suited = SUITS.flatMap((suit) => RANKS.map((rank) => rank + suit));
  const pack = [...suited, ...["X1", "X2"].slice(0, rules.jokers)];
  const staged = decks[deal.round - 1] ?? [];
  const shuffled = pack.filter((code) => !staged.includes(code));
  const deck = [...staged, ...(await sortByHash(seed, shuffled))];

  const taken = [...deal.hands.flat(), deal.top];
  const discards = [deal.top];
  let reshuffles = 0;
  for (const event of events) {
    if (event.type === "card_played") discards.push(event.card);
    if (event.type !== "cards_drawn") continue;
    taken.push(...(event.cards ?? []));
    if (event.reshuffled) {
      const underTableCard = discards.splice(0, discards.length - 1);
      deck.push(...(await sortByHash(`${seed}:${++reshuffles}`, underTableCard)));
    }
  }
  return taken.every((code, index) => code === deck[index]);
}

/** @param {string} salt @param {string[]} codes */
async function sortByHash(salt, codes) {
  const hashed = await Promise.all(
    codes.map(async (code) => `${await sha256(`${salt}:${code}`)} ${code}`),
  );
  return hashed.sort().map((entry) => entry.split(" ")[1]);
}

/** @param {string} text */
async function sha256(text) {
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  return [...new Uint8Array(digest)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}
