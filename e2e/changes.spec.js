// The page's scripts and the server agree on what a socket's changes mean.

import assert from "node:assert/strict";
import { api, expect, test } from "./harness/index.js";

/** Runs in the page. Follows a table in both forms through seeded moves, take-backs and new sockets. */
async function follow(id) {
  const scripts = document.querySelector('script[src$="table/page.js"]').src;
  const { merged } = await import(new URL("state.js", scripts));
  const path = new URL(`../api/v1/tables/${id}`, location.href).href;
  const post = (route, body) => fetch(path + route, { method: "POST", body: JSON.stringify(body) });
  const open = (query) => new WebSocket(`${path.replace(/^http/, "ws")}/socket?lang=ru&${query}`);
  const next = (socket) =>
    new Promise((resolve) => {
      socket.onmessage = ({ data }) => JSON.parse(data).type === "update" && resolve(JSON.parse(data));
    });
  let seed = 1;
  const below = (n) => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed % n;
  };

  let [state, steps] = [{}, open("changes=1")];
  const wholes = open("");
  const seen = { got: [], want: [], changes: 0 };
  let heard = Promise.all([next(steps), next(wholes)]);
  for (let round = 1; round <= 150 && state.status !== "over"; round++) {
    const [update, whole] = await heard;
    state = merged(state, update);
    seen.got.push(state.scene);
    seen.want.push(whole.scene);
    if (update.changes) seen.changes++;

    const { seq, actions } = state;
    const change = next(wholes);
    const reconnects = round % 23 === 0;
    if (reconnects) steps.close();
    const step = reconnects ? undefined : next(steps);
    await (round % 31 === 0
      ? post("/undo", { seq })
      : post("/moves", { seq, action: actions[below(actions.length - 2)] }));
    if (reconnects) steps = open(`changes=1&after=${seq}`);
    heard = Promise.all([step ?? next(steps), change]);
  }
  return JSON.stringify(seen);
}

for (const plan of [
  { game: "labyrinth", preset: "terra", settings: { lives: "99" } },
  { game: "duel" },
  { game: "roaches" },
]) {
  test(`${plan.game}: the changes give the whole scene`, async ({ visitor }) => {
    const page = await visitor({ name: "Ann" });
    const create = () => api(page, "POST", "/tables", { ...plan, players: ["Ann", "Boris"] });
    const [{ id }, idle] = [await create(), await create()];
    // Another table's page has the scripts, and spends no time on drawing this one.
    await page.goto(`t/${idle.id}`);
    const { got, want, changes } = JSON.parse(await page.evaluate(follow, id));
    expect(changes).toBeGreaterThan(0);
    assert.deepEqual(got, want);
  });
}
