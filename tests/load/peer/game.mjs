// A small shedding game for boardgame.io: follow suit or rank, or draw. Hands and stock are
// hidden. It has no calls, windows, deadlines or accounts, so it asks less of a server than Dobon.

import { INVALID_MOVE } from "boardgame.io/dist/cjs/core.js";

const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
const DECK = [..."SHDC"].flatMap((suit) => RANKS.map((rank) => rank + suit));
const [ROUNDS, HAND] = [4, 4];

export function follows(card, top) {
  return card.at(-1) === top.at(-1) || card.slice(0, -1) === top.slice(0, -1);
}

function deal(random) {
  const stock = random.Shuffle(DECK);
  const hands = [0, 1, 2, 3].map(() => stock.splice(0, HAND));
  return { hands, discards: stock.splice(0, 1), stock };
}

function endRound(G, random) {
  G.hands.forEach((hand, seat) => (G.scores[seat] -= hand.length));
  Object.assign(G, deal(random), { round: G.round + 1 });
}

function play({ G, playerID, random }, card) {
  const hand = G.hands[playerID];
  if (!hand.includes(card) || !follows(card, G.discards.at(-1))) return INVALID_MOVE;
  G.discards.push(...hand.splice(hand.indexOf(card), 1));
  if (!hand.length) endRound(G, random);
}

function draw({ G, playerID, random }) {
  G.hands[playerID].push(G.stock.pop());
  if (!G.stock.length) endRound(G, random);
}

export const Shed = {
  name: "shed",
  setup: ({ random }) => ({ ...deal(random), round: 1, scores: [0, 0, 0, 0] }),
  // A move that needs hidden state runs only on the server.
  moves: { play: { move: play, client: false }, draw: { move: draw, client: false } },
  turn: { minMoves: 1, maxMoves: 1 },
  endIf: ({ G }) => (G.round > ROUNDS ? { scores: G.scores } : undefined),
  disableUndo: true, // or each saved state would carry earlier ones
  playerView: ({ G: { hands, stock, ...open }, playerID }) => ({
    ...open,
    hand: hands[playerID],
    cards: hands.map((hand) => hand.length),
    stock: stock.length,
  }),
};
