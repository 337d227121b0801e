import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { binary } from "./build.js";

/** `igroteka serve` on a database of its own, with bots that answer at once. */
export class Server {
  #dir = mkdtempSync(join(tmpdir(), "igroteka-e2e-"));
  #program;
  #flags;
  #env;
  #process;

  /** Starts a server. The flags come after the usual ones, and so overrule them. */
  static start(...flags) {
    return Server.startProgram(binary, ...flags);
  }

  /** Starts a server with more variables in its environment. */
  static startWith(env, ...flags) {
    return Server.#start(binary, env, flags);
  }

  static startProgram(program, ...flags) {
    return Server.#start(program, {}, flags);
  }

  static async #start(program, env, flags) {
    const server = new Server();
    server.#env = { ...process.env, ...env };
    server.#program = program;
    server.port = await freePort();
    server.url = `http://127.0.0.1:${server.port}`;
    server.#flags = flags;
    await server.run();
    return server;
  }

  /** Starts the program again after {@link kill}, on the same port and database. */
  async run() {
    const usual = ["--bot-pause", "0", "--think", "5ms", "--rate-limit", "0"];
    const place = ["--addr", `127.0.0.1:${this.port}`, "--db", join(this.#dir, "igroteka.db")];
    this.#process = spawn(this.#program, ["serve", ...place, ...usual, ...this.#flags], {
      env: this.#env,
      stdio: ["ignore", "ignore", "pipe"],
    });
    let log = "";
    this.#process.stderr.on("data", (chunk) => {
      log += chunk;
    });
    while (!(await fetch(`${this.url}/healthz`).catch(() => false))) {
      if (this.#process.exitCode !== null) throw new Error(`the server did not start:\n${log}`);
      await sleep(25);
    }
  }

  async kill() {
    if (this.#process.kill("SIGKILL")) await once(this.#process, "exit");
  }

  async stop() {
    await this.kill();
    rmSync(this.#dir, { recursive: true, force: true });
  }
}

export async function freePort() {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address();
  await once(listener.close(), "close");
  return port;
}
