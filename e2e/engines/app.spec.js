import { install } from "../harness/app.js";
import { playQuickGame } from "../harness/engines/games.js";
import { test } from "../harness/engines/index.js";

test("the offline app plays a game with its host stopped", async ({ tab, host }) => {
  await install(tab, host);
  host.stop();
  await playQuickGame(tab, host.url.slice(0, -1), "labyrinth");
});
