// A complete Dobon client: npm ci && npm run build && node bot.js http://127.0.0.1:8000 [GAME_ID]
//
// It joins the game, or starts one against the server's bot, and follows it by long polling.
// Set DOBON_TOKEN to play as an account; otherwise it is a guest.

import { setTimeout as sleep } from "node:timers/promises";
import createClient from "openapi-fetch";
import type { components, paths } from "./api.js";

type Schemas = components["schemas"];
type Game = Schemas["GameView"];
type Reply<T> = { data?: T; error?: Schemas["Problem"]; response: Response };

const [baseUrl, gameId] = process.argv.slice(2);
let token = process.env.DOBON_TOKEN;

const api = createClient<paths>({
  baseUrl,
  fetch: (request) => {
    if (token) request.headers.set("Authorization", `Bearer ${token}`);
    return fetch(request, { signal: AbortSignal.timeout(40_000) });
  },
});

/** Retries until the server answers. With one idempotency key, a retry is not applied twice. */
async function send<T>(request: (header: { "Idempotency-Key": string }) => Promise<Reply<T>>) {
  const header = { "Idempotency-Key": crypto.randomUUID() };
  for (;;) {
    const reply = await request(header).catch(() => null);
    if (reply && reply.response.status !== 429 && reply.response.status < 500) return reply;
    await sleep(1000 * Number(reply?.response.headers.get("Retry-After") ?? 1));
  }
}

function accepted<T>({ data, error }: Reply<T>): T {
  if (data === undefined) throw new Error(error?.detail);
  return data;
}

/** Your strategy goes here. This one wins when it can, or else takes the first legal move. */
function choose(game: Game): Schemas["LegalMove"] | undefined {
  const moves = game.you?.legal.filter((move) => move.type !== "reach") ?? [];
  return moves.find((move) => "points" in move) ?? moves[0];
}

/** Returns the time left to move. Both times are the server's, as our clock may be wrong. */
function secondsLeft(game: Game): number {
  return (Date.parse(game.prompt?.deadline ?? game.now) - Date.parse(game.now)) / 1000;
}

function report(event: Schemas["Event"]) {
  // Other event types are ignored, including any that a later release adds.
  if (event.type === "card_played") console.log(`seat ${event.seat} plays ${event.card}`);
  if (event.type === "round_ended") console.log(event.result.kind, event.result.points);
}

async function sitDown(): Promise<Game> {
  if (gameId) {
    const params = { path: { game_id: gameId } };
    return accepted(await send(() => api.POST("/api/v1/games/{game_id}/join", { params })));
  }
  const body: Schemas["GameInput"] = { players: 2, bots: ["easy"], pace: "correspondence" };
  return accepted(await send((header) => api.POST("/api/v1/games", { params: { header }, body })));
}

token ??= accepted(await send(() => api.POST("/api/v1/guests"))).token;
const path = { game_id: (await sitDown()).id };

for (let after = 0; ; ) {
  const params = { path, query: { after, wait: 25 } };
  const { events, game, more } = accepted(
    await send(() => api.GET("/api/v1/games/{game_id}/events", { params })),
  );
  events.forEach(report);
  after = events.at(-1)?.seq ?? after;
  if (game.outcome && !more) {
    console.log(`scores: [${game.seats.map((seat) => seat.score).join(", ")}]`);
    break;
  }
  const body = choose(game);
  if (body) {
    console.log(`${body.type} (${secondsLeft(game).toFixed(0)} s left)`);
    const reply = await send((header) =>
      api.POST("/api/v1/games/{game_id}/moves", { params: { path, header }, body }),
    );
    // A refused move came too late, and the next poll says what happened instead.
    if (reply.response.status !== 409) accepted(reply);
  }
}
