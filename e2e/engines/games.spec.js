// A game of each kind against the computer, played on the board of a phone.

import { playQuickGame, quickGames } from "../harness/engines/games.js";
import { test } from "../harness/engines/index.js";

for (const game of Object.keys(quickGames)) {
  test(`${game} against the computer`, ({ tab, server }) => playQuickGame(tab, server.url, game));
}
