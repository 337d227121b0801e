// The offline app: its build, a host to fetch it from, and the ways in which a browser treats its worker.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { root } from "./build.js";

let built = process.env.IGROTEKA_APP;

/** The folder of the app under test, which is built when first needed. IGROTEKA_APP names one that is built already. */
export function appFolder() {
  built ??= buildApp(`${root}bin/app-${process.env.TEST_PARALLEL_INDEX ?? 0}`);
  return built;
}

/** Builds the app with one file of its source edited, somewhere in a folder, and returns where. */
export function buildEditedApp(folder, file, edit) {
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${folder}/edited`, edit(readFileSync(root + file, "utf8")));
  writeFileSync(`${folder}/overlay.json`, JSON.stringify({ Replace: { [root + file]: `${folder}/edited` } }));
  return buildApp(`${folder}/app`, `-overlay=${folder}/overlay.json`);
}

function buildApp(folder, goFlags = "") {
  const env = { ...process.env, GOFLAGS: `${process.env.GOFLAGS ?? ""} ${goFlags}` };
  execFileSync("go", ["run", "./cmd/igroteka-site", "--out", folder], { cwd: root, env });
  return folder;
}

const prefix = "/family/games/";
const types = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".json": "application/json",
  ".png": "image/png",
};

/** Serves a folder on loopback under a sub-path, in the manner of GitHub Pages. */
export class StaticHost {
  /** May be changed, as by publishing another build. */
  folder;
  /** The path and query of each request. */
  asked = [];
  /** The bytes of all bodies, with text gzipped. */
  sent = 0;
  /** The engine's second half waits for this promise. If it gives "cut", that half never comes. */
  midway;
  #listener = createServer((...exchange) => this.#answer(...exchange));

  static async start(folder = appFolder()) {
    const host = Object.assign(new StaticHost(), { folder });
    await once(host.#listener.listen(0, "127.0.0.1"), "listening");
    host.url = `http://127.0.0.1:${host.#listener.address().port}${prefix}`;
    return host;
  }

  stop() {
    this.#listener.close();
    this.#listener.closeAllConnections();
  }

  async #answer(request, response) {
    this.asked.push(request.url);
    const { pathname, search } = new URL(request.url, this.url);
    if (!pathname.startsWith(prefix)) return response.writeHead(404).end();
    let file = join(this.folder, pathname.slice(prefix.length));
    if (existsSync(file) && statSync(file).isDirectory()) {
      if (!pathname.endsWith("/")) return response.writeHead(301, { Location: `${pathname}/${search}` }).end();
      file = join(file, "index.html");
    }
    const status = existsSync(file) ? 200 : 404;
    if (status === 404) file = join(this.folder, "404.html");

    const type = types[extname(file)];
    const body = type ? gzipSync(readFileSync(file)) : readFileSync(file);
    this.sent += body.length;
    response.writeHead(status, {
      "Cache-Control": "max-age=600",
      "Content-Length": body.length,
      ...(type && { "Content-Type": type, "Content-Encoding": "gzip" }),
    });
    if (type) return response.end(body);
    response.write(body.subarray(0, body.length >> 1));
    if ((await this.midway) === "cut") response.destroy();
    else response.end(body.subarray(body.length >> 1));
  }
}

/** Makes the first visit, in a page or a tab of another engine, and waits until the app is saved. */
export async function install(page, host) {
  await page.goto(host.url);
  await page.waitForFunction(() => document.querySelector("#door.good") !== null);
}

/** The id of the group of all a browser's processes. A script that starts the browser may be its leader. */
export async function processGroupOf(context) {
  const session = await context.browser().newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const { id } = processInfo.find(({ type }) => type === "browser");
  const [group, own] = [id, process.pid].map((pid) => Number(execFileSync("ps", ["-o", "pgid=", "-p", String(pid)])));
  // Signals go to this group, and 0 and 1 would mean our own and everybody's.
  if (!(group > 1) || group === own) throw new Error(`the browser has no group of its own: ${group}`);
  return group;
}

/** Stops the worker in the middle of whatever it does, as a browser may. */
export async function killWorker(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("ServiceWorker.enable");
  await session.send("ServiceWorker.stopAllWorkers");
  await session.detach();
}

export function isInApp(page) {
  return page.url().includes(prefix);
}

/** As `page.request`, which would go past the worker. */
export function fetchInPage(page) {
  const exchange = async ([path, method, data]) => {
    const isJSON = typeof data === "object";
    const headers = isJSON ? { "Content-Type": "application/json" } : {};
    const response = await fetch(path, { method, headers, body: isJSON ? JSON.stringify(data) : data });
    return { status: response.status, headers: Object.fromEntries(response.headers), text: await response.text() };
  };
  return {
    async fetch(path, { method, data }) {
      const { status, headers, text } = await page.evaluate(exchange, [prefix + path, method, data]);
      return {
        ok: () => status < 400,
        status: () => status,
        headers: () => headers,
        text: () => text,
        json: () => JSON.parse(text),
      };
    },
  };
}
