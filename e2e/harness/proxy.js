import { once } from "node:events";
import { createServer, request } from "node:http";
import { connect } from "node:net";

/** A reverse proxy on loopback in front of a test's own server, with the faults of a bad network on demand. */
export class ReverseProxy {
  /** The port of the server behind it. */
  port = 0;
  /** While set, new requests and sockets are cut at once. */
  down = false;
  /** So many moves are passed on, and their answers dropped. */
  answersToDrop = 0;
  /** Counts the moves that were passed on. */
  moves = 0;
  #prefix;
  #listener = createServer((...exchange) => this.#forward(...exchange));
  #tunnels = new Set();

  /** The prefix, such as "/games", is stripped, and nothing outside it is served. */
  static async start(prefix = "") {
    const proxy = new ReverseProxy();
    proxy.#prefix = prefix;
    proxy.#listener.on("upgrade", (...exchange) => proxy.#tunnel(...exchange));
    await once(proxy.#listener.listen(0, "127.0.0.1"), "listening");
    proxy.url = `http://127.0.0.1:${proxy.#listener.address().port}${prefix}/`;
    return proxy;
  }

  /** Closes every WebSocket. */
  cut() {
    for (const ends of this.#tunnels) for (const end of ends) end.destroy();
    this.#tunnels.clear();
  }

  /** Leaves every WebSocket open, and carries nothing more through it. */
  silence() {
    for (const ends of this.#tunnels) for (const end of ends) end.unpipe().resume();
  }

  stop() {
    this.cut();
    this.#listener.closeAllConnections();
    this.#listener.close();
  }

  #forward(incoming, outgoing) {
    if (this.down) return outgoing.destroy();
    if (!incoming.url.startsWith(`${this.#prefix}/`)) return outgoing.writeHead(404).end();
    const { method, headers } = incoming;
    const path = incoming.url.slice(this.#prefix.length);
    const isMove = path.endsWith("/moves");
    if (isMove) this.moves++;
    const upstream = request({ host: "127.0.0.1", port: this.port, method, path, headers }, (answer) => {
      if (!isMove || this.answersToDrop === 0)
        return answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers));
      this.answersToDrop--;
      answer.resume();
      outgoing.writeHead(502).end();
    });
    upstream.on("error", () => outgoing.destroy());
    incoming.pipe(upstream);
  }

  #tunnel(incoming, client) {
    if (this.down || !incoming.url.startsWith(`${this.#prefix}/`)) return client.destroy();
    const upstream = connect(this.port, "127.0.0.1");
    const headers = Object.entries(incoming.headers).map(([name, value]) => `${name}: ${value}\r\n`);
    upstream.write(`GET ${incoming.url.slice(this.#prefix.length)} HTTP/1.1\r\n${headers.join("")}\r\n`);
    client.pipe(upstream).pipe(client);
    client.on("error", () => upstream.destroy());
    upstream.on("error", () => client.destroy());
    this.#tunnels.add([client, upstream]);
  }
}
