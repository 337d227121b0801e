import assert from "node:assert/strict";
import { afterEach, beforeEach, mock, test } from "node:test";
import { released } from "./fixtures.mjs";
import { Store } from "./store.js";

const [side, other, note] = ["up 1.1 0,0", "left 1.1 0,0", "note 1.1 0,0"];

beforeEach(() => mock.timers.enable({ apis: ["setTimeout"] }));
afterEach(() => mock.timers.reset());

/** Moves the clock on, and lets every answer arrive. */
async function pass(ms = 5000) {
  mock.timers.tick(ms);
  await new Promise(setImmediate);
}

const failure = (status) => Object.assign(new Error(`status ${status}`), { status });

/** A server that has a notebook with these entries. */
const serverWith = (entries) => ({ version: 1, data: { format: 1, entries } });

/** A device, with its own local storage and its own line to the server. */
class Browser {
  /** With "deaf", what it saves reaches the server but the answer is lost. With "slow", the answer is yet to come. */
  line = "up";
  storage = {};
  #server;

  constructor(server) {
    this.#server = server;
  }

  /** Opens a tab. */
  async open() {
    const store = new Store({
      get: async (known) => structuredClone(this.#get(known)),
      put: async (notebook) => this.#put(structuredClone(notebook)),
      recall: () => structuredClone(this.storage),
      keep: (unsaved) => {
        this.storage = structuredClone(unsaved);
      },
    });
    await pass(0);
    return store;
  }

  #get(known) {
    if (this.line === "down") throw failure(0);
    return known === this.#server.version ? { version: known, data: null } : this.#server;
  }

  #put(body) {
    const server = this.#server;
    if (this.line === "down") throw failure(0);
    if (JSON.stringify(body.data).length > 1000) throw failure(413);
    if (body.version !== server.version) throw failure(409);
    Object.assign(server, { version: body.version + 1, data: body.data });
    if (this.line === "deaf") throw failure(0);
    return this.line === "slow" ? new Promise(() => {}) : { version: server.version };
  }
}

/** Opens a notebook on a new server. */
async function begin(entries = {}) {
  const server = serverWith(entries);
  const browser = new Browser(server);
  return { server, browser, store: await browser.open() };
}

test("changes are saved together, half a second after the first", async () => {
  const server = { version: 0, data: null };
  const browser = new Browser(server);
  const store = await browser.open();
  store.write({ [side]: "wall" });
  await pass(499);
  store.write({ [other]: "exit" });
  assert.deepEqual([store.status, server.version], ["saving", 0]);
  await pass(1);
  assert.deepEqual([server.version, server.data.format], [1, 1]);
  assert.deepEqual(server.data.entries, { [side]: "wall", [other]: "exit" });
  assert.deepEqual([store.status, browser.storage], ["saved", {}]);
});

test("a notebook of release 0.1 opens whole, and entries that are not understood stay", async () => {
  const server = { version: 7, data: { ...released, entries: { ...released.entries, "colour 1.1": "red" } } };
  const store = await new Browser(server).open();
  store.write({ [other]: "exit" });
  await pass();
  assert.deepEqual(server.data.entries, { ...released.entries, "colour 1.1": "red", [other]: "exit" });
});

test("changes that release 0.1 left in local storage are saved", async () => {
  const server = serverWith({ [other]: "exit" });
  const browser = new Browser(server);
  browser.storage = { [side]: { was: "", now: "wall" }, [other]: { was: "exit", now: "" } };
  await browser.open();
  assert.deepEqual(server.data.entries, { [side]: "wall" });
});

test("another format is never written over", async () => {
  for (const data of [{ format: 2, entries: {} }, { format: 1, entries: [] }, "text"]) {
    const server = { version: 1, data };
    const store = await new Browser(server).open();
    store.write({ [side]: "wall" });
    await pass();
    assert.deepEqual([store.status, server], ["foreign", { version: 1, data }]);
  }
});

for (const [name, key, was, theirs, ours, want] of [
  ["the drawing saved later wins", side, "", "wall", "open", "open"],
  ["their drawing beats our rubbing out", side, "wall", "exit", "", "exit"],
  ["our drawing beats their rubbing out", side, "wall", "", "exit", "exit"],
  ["what both rubbed out is gone", side, "wall", "", "", undefined],
  ["what they left alone can be rubbed out", side, "wall", "wall", "", undefined],
  ["two notes are put together", note, "", "pit?", "клад", "pit? / клад"],
  ["their note takes in ours", note, "", "pit 2", "pit", "pit 2"],
  ["our note takes in theirs", note, "", "pit", "pit 2", "pit 2"],
  ["their note beats our rubbing out", note, "pit", "river", "", "river"],
]) {
  test(`on two devices, ${name}`, async () => {
    const { server, store } = await begin(was ? { [key]: was } : {});
    const second = await new Browser(server).open();
    second.write({ [key]: theirs, "mark 2.1 0,0": "pit" });
    await pass();
    store.write({ [key]: ours, [other]: "exit" });
    await pass();
    second.refresh(true);
    await pass();
    const entries = { "mark 2.1 0,0": "pit", [other]: "exit", ...(want && { [key]: want }) };
    for (const got of [server.data.entries, store.entries, second.entries]) assert.deepEqual(got, entries);
  });
}

test("with no line, changes wait and are sent again", async () => {
  const { server, browser, store } = await begin();
  browser.line = "down";
  store.write({ [side]: "wall" });
  await pass();
  assert.deepEqual([store.status, store.entries], ["offline", { [side]: "wall" }]);
  browser.line = "up";
  await pass();
  assert.deepEqual([store.status, server.data.entries], ["saved", { [side]: "wall" }]);
});

test("what two tabs could not save outlives them both", async () => {
  const { server, browser, store } = await begin();
  const second = await browser.open();
  store.write({ [side]: "wall" });
  second.write({ [other]: "exit" });
  await browser.open();
  assert.deepEqual(server.data.entries, { [side]: "wall", [other]: "exit" });
});

test("a change made while a save is on its way is saved too", async () => {
  const { server, browser, store } = await begin();
  store.write({ [side]: "wall" });
  store.refresh(false);
  store.write({ [side]: "" });
  await pass();
  assert.deepEqual([server.version, server.data.entries, browser.storage], [3, {}, {}]);
});

test("a save whose answer was lost is not taken for another device's", async () => {
  const { server, browser, store } = await begin();
  browser.line = "deaf";
  store.write({ [side]: "wall", [note]: "pit" });
  await pass();
  browser.line = "down";
  store.write({ [side]: "", [note]: "river" });
  await pass();
  browser.line = "up";
  await pass();
  assert.deepEqual(server.data.entries, { [note]: "river" });
});

/** Saves a wall and a note, hears no answer, and changes them before the page is left. */
async function leaveUnanswered(browser, store, afterwards) {
  browser.line = "slow";
  store.write({ [side]: "wall", [note]: "pit" });
  await pass();
  store.write(afterwards);
  browser.line = "up";
}

test("after a reload, an unanswered save is not taken for another device's", async () => {
  const { server, browser, store } = await begin();
  await leaveUnanswered(browser, store, { [side]: "", [note]: "river" });
  await browser.open();
  assert.deepEqual([server.data.entries, browser.storage], [{ [note]: "river" }, {}]);
});

test("an unanswered save is known under another device's, and does not undo it", async () => {
  const { server, browser, store } = await begin();
  await leaveUnanswered(browser, store, { [note]: "river" });
  (await new Browser(server).open()).write({ [side]: "", [other]: "exit" });
  await pass();
  await browser.open();
  assert.deepEqual(server.data.entries, { [note]: "river", [other]: "exit" });
});

test("a reading that brings nothing new redraws nothing", async () => {
  const { store } = await begin({ [side]: "wall" });
  const redraw = mock.fn();
  store.addEventListener("change", redraw);
  store.refresh(true);
  await pass();
  assert.deepEqual([redraw.mock.callCount(), store.entries], [0, { [side]: "wall" }]);
});

test("a save that never arrived does not hide another device's drawing", async () => {
  const { server, browser, store } = await begin();
  browser.line = "down";
  store.write({ [side]: "wall" });
  await pass();
  store.travel("undo");
  (await new Browser(server).open()).write({ [side]: "wall", [other]: "exit" });
  await pass();
  browser.line = "up";
  await pass();
  assert.deepEqual(store.entries, { [side]: "wall", [other]: "exit" });
});

test("a notebook that is too large says so, and is saved once it fits", async () => {
  const { server, store } = await begin();
  store.write({ [side]: "wall", [note]: "x".repeat(1000) });
  await pass();
  assert.equal(store.status, "full");
  store.write({ [note]: "" });
  await pass();
  assert.deepEqual([store.status, server.data.entries], ["saved", { [side]: "wall" }]);
});

test("a continued stroke is one step of undo, and a new one ends redo", async () => {
  const { store } = await begin({ [side]: "open" });
  store.write({ [side]: "wall" });
  store.write({ [side]: "exit", [other]: "wall" }, true);
  store.travel("undo");
  assert.deepEqual([store.entries, store.can("undo")], [{ [side]: "open" }, false]);
  store.travel("redo");
  assert.deepEqual(store.entries, { [side]: "exit", [other]: "wall" });
  store.travel("undo");
  store.write({ [note]: "?" });
  assert.equal(store.can("redo"), false);
});

test("undo goes back 200 steps", async () => {
  const { store } = await begin();
  for (let i = 1; i <= 250; i++) store.write({ [note]: String(i) });
  while (store.can("undo")) store.travel("undo");
  assert.deepEqual(store.entries, { [note]: "50" });
});

test("a version that the server tells of is read, unless it is the page's own", async () => {
  const { server, browser, store } = await begin();
  const tablet = await new Browser(server).open();
  store.write({ [side]: "wall" });
  await pass();
  browser.line = "down";
  store.catchUp(server.version);
  tablet.catchUp(server.version);
  await pass();
  assert.deepEqual([store.status, tablet.entries], ["saved", { [side]: "wall" }]);
});
