// Four Dobon players, each with a stream, who make the first of their legal moves.

import assert from "node:assert";
import { randomUUID } from "node:crypto";

import { Arrivals } from "./arrivals.mjs";
import { Connection, openStream } from "./http.mjs";

export class Table {
  constructor(job, number) {
    this.job = job;
    this.players = job.tokens.slice(4 * number, 4 * number + 4).map((token) => {
      const headers = { Authorization: `Bearer ${token}` };
      if (job.gzip) headers["Accept-Encoding"] = "gzip";
      return { headers, connection: new Connection(job.port, headers) };
    });
    this.arrivals = new Arrivals(this.players);
  }

  get isOver() {
    const { outcome, round } = this.players[0].view;
    return outcome !== null || round.number === this.job.until_round;
  }

  // Opens the players' streams, on a new game or on game `id`, where they are already seated.
  async sitDown(id) {
    const [host, ...guests] = this.players.map((player) => player.connection);
    const game = id ?? (await host.json("/api/v1/games", this.job.settings)).id;
    this.path = `/api/v1/games/${game}`;
    if (!id) for (const guest of guests) await guest.json(`${this.path}/join`, {});
    for (const player of this.players) {
      player.view = null;
      player.stream = openStream(this.job.port, `${this.path}/stream`, player.headers, (update) =>
        this.#receive(player, update),
      );
    }
    await this.arrivals.everyone((player) => player.view);
  }

  // Makes a move and returns whether it was accepted. It is refused if a deadline came first.
  async move() {
    const mover = this.players.find(({ view }) => view.you.legal.length);
    const { seq, you } = mover.view;
    const key = this.job.keys ? { "Idempotency-Key": randomUUID() } : {};
    const [reply] = await Promise.all([
      mover.connection.post(`${this.path}/moves`, you.legal[0], key),
      this.arrivals.everyone(({ view }) => view.seq > seq && view.seq === mover.view.seq),
    ]);
    assert(reply.status === 200 || reply.status === 409, reply.body);
    return reply.status === 200;
  }

  leave() {
    for (const player of this.players) player.stream.destroy();
  }

  #receive(player, { events, game }) {
    events.forEach((event, index) => assert.equal(event.seq, player.view.seq + index + 1, "a gap"));
    player.view = game;
    this.arrivals.check();
  }
}
