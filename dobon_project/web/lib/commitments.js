// The shuffle commitments that this browser saw during play. A finished game's export holds both
// the seeds and the commitments, so only these can show that a deck was fixed before a round ended.

const STORAGE_KEY = "commitments";
const MAX_ROUNDS = 500;

/** One line for each round, oldest first: "GAME_ID ROUND COMMITMENT". */
const readLines = () => localStorage.getItem(STORAGE_KEY)?.split("\n") ?? [];

/** Keeps the first commitment seen for the round, unless its seed is public. @param {Game} game */
export function rememberCommitment({ id, round, last_result }) {
  if (!round || last_result?.round === round.number) return;
  const [lines, prefix] = [readLines(), `${id} ${round.number} `];
  if (lines.some((line) => line.startsWith(prefix))) return;
  lines.push(prefix + round.commitment);
  localStorage.setItem(STORAGE_KEY, lines.slice(-MAX_ROUNDS).join("\n"));
}

/** The game's remembered commitments, by round. @param {string} gameId */
export function seenCommitments(gameId) {
  const rows = readLines().map((line) => line.split(" "));
  return new Map(rows.filter(([id]) => id === gameId).map(([, round, hash]) => [+round, hash]));
}
