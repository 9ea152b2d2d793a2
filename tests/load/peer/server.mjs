// boardgame.io on PostgreSQL. It takes the database's socket folder, and prints its own port.

import { PostgresStore } from "bgio-postgres";
import { Origins, Server } from "boardgame.io/dist/cjs/server.js";

import { Shed } from "./game.mjs";

const db = new PostgresStore({
  host: process.argv[2],
  database: "peer",
  username: "dobon",
  logging: false, // by default every statement is printed
  pool: { max: 10, idle: 600_000 }, // as many connections as a Dobon web process, kept between runs
});
const server = Server({ games: [Shed], db, origins: [Origins.LOCALHOST] });
const { appServer } = await server.run({ port: { host: "127.0.0.1", port: 0 } });
console.log(appServer.address().port);
