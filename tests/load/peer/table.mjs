// Four players of the peer's game. They speak Socket.IO over a bare WebSocket: boardgame.io's own
// client keeps a Redux store for each player, which would take CPU from its server.

import assert from "node:assert";

import WebSocket from "ws";

import { Arrivals } from "../players/arrivals.mjs";
import { Connection } from "../players/http.mjs";
import { follows } from "./game.mjs";

// Engine.IO's packet types, and inside its messages Socket.IO's, in the game's namespace.
const [OPEN, PING, PONG, CONNECT, EVENT] = ["0", "2", "3", "40/shed,", "42/shed,"];

export class Table {
  constructor(job) {
    this.port = job.port;
    this.players = ["0", "1", "2", "3"].map((id) => ({ id, lobby: new Connection(job.port) }));
    this.arrivals = new Arrivals(this.players);
  }

  get isOver() {
    return this.players[0].state.ctx.gameover !== undefined;
  }

  async sitDown() {
    const created = await this.players[0].lobby.json("/games/shed/create", { numPlayers: 4 });
    this.match = created.matchID;
    for (const player of this.players) {
      const seat = { playerID: player.id, playerName: `player ${player.id}` };
      const joined = await player.lobby.json(`/games/shed/${this.match}/join`, seat);
      player.credentials = joined.playerCredentials;
    }
    for (const player of this.players) {
      player.state = null;
      player.socket = new WebSocket(
        `ws://127.0.0.1:${this.port}/socket.io/?EIO=4&transport=websocket`,
        { perMessageDeflate: false, skipUTF8Validation: true },
      ).on("message", (data) => this.#receive(player, data.toString()));
    }
    await this.arrivals.everyone((player) => player.state);
  }

  async move() {
    const { id, credentials, socket, state } = this.players[this.players[0].state.ctx.currentPlayer];
    const card = state.G.hand.find((each) => follows(each, state.G.discards.at(-1)));
    const move = card ? { type: "play", args: [card] } : { type: "draw", args: [] };
    const action = { type: "MAKE_MOVE", payload: { ...move, playerID: id, credentials } };
    socket.send(EVENT + JSON.stringify(["update", action, state._stateID, this.match, id]));
    await this.arrivals.everyone((player) => player.state._stateID > state._stateID);
    return true;
  }

  leave() {
    for (const player of this.players) player.socket.removeAllListeners("message").close();
  }

  #receive(player, packet) {
    if (packet.startsWith(EVENT)) {
      const [name, , body] = JSON.parse(packet.slice(EVENT.length));
      if (name === "sync") player.state = body.state;
      if (name === "update") {
        assert.equal(body._stateID, player.state._stateID + 1, "a gap");
        player.state = body;
      }
      this.arrivals.check();
    } else if (packet.startsWith(CONNECT)) {
      const sync = ["sync", this.match, player.id, player.credentials, 4];
      player.socket.send(EVENT + JSON.stringify(sync));
    } else if (packet.startsWith(OPEN)) {
      player.socket.send(CONNECT);
    } else if (packet === PING) {
      player.socket.send(PONG);
    }
  }
}
