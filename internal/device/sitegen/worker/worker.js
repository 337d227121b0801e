// The service worker. It keeps the engine, which is the Go program, and hands it every request of the app's pages.
// A new build waits until no page of the old one is open, so that a page never meets another build's engine.

/** @typedef {{method: string, url: string, headers: string[][], body: Uint8Array}} Question */
/** @typedef {{status: number, headers: [string, string][], body?: Uint8Array<ArrayBuffer>}} Answer */
/** @typedef {(question: Question) => Promise<Answer>} Engine */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Other apps may share the origin, and so its caches and databases.
const ownName = `igroteka ${new URL(scope).pathname}`;
const engineURL = new URL(build.engine, scope).href;
const news = new BroadcastChannel(ownName);
const disk = new Disk(ownName);

/** @type {Promise<Engine> | undefined} */
let engine;

/** Fetches the engine into the cache, unless it is there, and tells the pages how far it has come. */
async function keptEngine() {
  const cache = await caches.open(ownName);
  const kept = await cache.match(engineURL);
  if (kept) return kept;

  const response = await fetch(engineURL);
  if (!response.ok || !response.body) throw new Error(`the engine's download answered ${response.status}`);
  let arrived = 0;
  const counter = new TransformStream({
    transform(chunk, stream) {
      arrived += chunk.length;
      news.postMessage({ progress: arrived / build.engineSize });
      stream.enqueue(chunk);
    },
  });
  // The file is packed beforehand, because many static hosts would not. Unpacking also checks that it came whole.
  const gunzip = () => new DecompressionStream("gzip");
  const unpacked = response.body.pipeThrough(counter).pipeThrough(gunzip()).pipeThrough(gunzip());
  const fresh = new Response(await new Response(unpacked).arrayBuffer(), {
    headers: { "Content-Type": "application/wasm" },
  });
  await cache.put(engineURL, fresh.clone());
  return fresh;
}

async function forgetOtherEngines() {
  const cache = await caches.open(ownName);
  // A still newer build may be putting its own there. If that is lost, it is fetched again.
  for (const request of await cache.keys()) if (request.url !== engineURL) await cache.delete(request);
}

/** @returns {Promise<Engine>} */
async function startEngine() {
  const go = new Go();
  const { instance } = await WebAssembly.instantiateStreaming(keptEngine(), go.importObject);
  /** @type {Set<(cause: Error) => void>} */
  const waiting = new Set();
  return new Promise((resolve, reject) => {
    /** @param {(question: Question, answer: (answer: Answer) => void) => void} serve */
    const ready = (serve) =>
      resolve(
        (question) =>
          new Promise((answer, fail) => {
            waiting.add(fail);
            serve(question, (reply) => {
              waiting.delete(fail);
              answer(reply);
            });
          }),
      );
    Object.assign(worker, { host: { scope, programURL: build.programURL, disk, ready } });
    // Nothing lives in the engine alone, so after a crash the next request starts another.
    go.run(instance).finally(() => {
      engine = undefined;
      for (const fail of [reject, ...waiting]) fail(new Error("the engine has stopped"));
    });
  });
}

function runningEngine() {
  engine ??= startEngine().catch((error) => {
    engine = undefined;
    throw error;
  });
  return engine;
}

/**
 * Adds the headers that a browser sends to a server and hides from a worker.
 * @param {Request} request
 * @returns {Promise<Question>}
 */
async function questionOf(request) {
  const headers = new Headers([...request.headers]);
  if (!headers.has("Accept-Language")) headers.set("Accept-Language", navigator.languages.join(","));
  if (request.mode === "navigate" && request.method !== "GET") {
    headers.set("Origin", request.referrer ? new URL(request.referrer).origin : "null");
  }
  headers.delete("Accept-Encoding");
  const body = new Uint8Array(await request.arrayBuffer());
  return { method: request.method, url: request.url.split("#")[0], headers: [...headers], body };
}

/** @param {Request} request */
async function respond(request) {
  try {
    const [ask, question] = await Promise.all([runningEngine(), questionOf(request)]);
    const { status, headers, body } = await ask(question);
    const location = new Headers(headers).get("Location");
    if (location && status >= 300) return Response.redirect(new URL(location, request.url), status);
    return new Response(body?.length ? body : null, { status, headers });
  } catch (error) {
    console.error(error);
    if (request.mode !== "navigate") return Response.error();
    return new Response(build.failurePage, { status: 503, headers: { "Content-Type": "text/html; charset=utf-8" } });
  }
}

/** @param {string} wish "claim" from a page that was opened past the worker, or "update" from the first page */
async function grant(wish) {
  if (wish === "claim") return worker.clients.claim();
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  if (wish === "update" && pages.filter((page) => page.url.startsWith(scope)).length === 1) await worker.skipWaiting();
}

worker.addEventListener("install", (event) =>
  event.waitUntil(
    keptEngine().catch((error) => {
      news.postMessage({ failure: error.name });
      throw error;
    }),
  ),
);
worker.addEventListener("activate", (event) => event.waitUntil(forgetOtherEngines().then(() => grant("claim"))));
worker.addEventListener("message", (event) => event.waitUntil(grant(event.data)));
worker.addEventListener("fetch", (event) => {
  if (event.request.url.startsWith(scope)) event.respondWith(respond(event.request));
});
