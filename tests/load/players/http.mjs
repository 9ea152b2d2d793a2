// Just enough HTTP/1.1 and server-sent events, as the clients share the servers' cores.

import assert from "node:assert";
import net from "node:net";
import { gunzipSync } from "node:zlib";

const IDLE_MS = 3000; // a server closes an idle connection after five seconds

function connect(port) {
  return net.connect({ host: "127.0.0.1", port, noDelay: true }).setEncoding("latin1");
}

function head(method, path, headers) {
  const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
  return `${method} ${path} HTTP/1.1\r\nHost: 127.0.0.1\r\n${lines.join("")}\r\n`;
}

// One player's requests, one at a time, on a connection that is kept alive.
export class Connection {
  #socket = null;
  #lastUsed = -Infinity;
  #received = "";
  #resolve = null;

  constructor(port, headers = {}) {
    this.port = port;
    this.headers = { "Content-Type": "application/json", ...headers };
  }

  post(path, data, headers = {}) {
    if (performance.now() - this.#lastUsed > IDLE_MS) {
      this.#socket?.destroy();
      this.#socket = connect(this.port).on("data", (text) => this.#read(text));
    }
    const body = JSON.stringify(data);
    const all = { ...this.headers, ...headers, "Content-Length": body.length };
    this.#socket.write(head("POST", path, all) + body);
    return new Promise((resolve) => (this.#resolve = resolve));
  }

  async json(path, data) {
    const { status, body } = await this.post(path, data);
    assert(status < 300, `${path}: ${status} ${body}`);
    return JSON.parse(body);
  }

  #read(text) {
    const reply = (this.#received += text);
    const start = reply.indexOf("\r\n\r\n") + 4;
    if (start < 4 || reply.length < start + Number(/content-length: (\d+)/i.exec(reply)[1])) return;
    [this.#received, this.#lastUsed] = ["", performance.now()];
    let body = reply.slice(start);
    if (body.startsWith("\x1f")) body = gunzipSync(Buffer.from(body, "latin1")).toString("latin1");
    this.#resolve({ status: Number(reply.slice(9, 12)), body });
  }
}

// Calls `onData` with each event's JSON. Returns the socket.
export function openStream(port, path, headers, onData) {
  const socket = connect(port);
  let [chunks, events, opened] = ["", "", false];
  socket.write(head("GET", path, headers));
  return socket.on("data", (text) => {
    chunks += text;
    if (!opened) {
      if (!chunks.includes("\r\n\r\n")) return;
      assert(chunks.startsWith("HTTP/1.1 200"), chunks);
      [chunks, opened] = [chunks.slice(chunks.indexOf("\r\n\r\n") + 4), true];
    }
    for (let start; (start = chunks.indexOf("\r\n") + 2) > 1; ) {
      const end = start + parseInt(chunks, 16);
      if (chunks.length < end + 2) break;
      [events, chunks] = [events + chunks.slice(start, end), chunks.slice(end + 2)];
    }
    for (let end; (end = events.indexOf("\n\n")) >= 0; events = events.slice(end + 2)) {
      const data = events.indexOf("data: ");
      if (data >= 0 && data < end) onData(JSON.parse(events.slice(data + 6, end)));
    }
  });
}
