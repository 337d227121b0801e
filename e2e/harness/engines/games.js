import { expectFit } from "../index.js";
import { playAgainstBots } from "../play.js";

/** The settings that keep a game of each kind short. */
export const quickGames = {
  labyrinth: { size: "3x3", pits: "0", robbers: "0", lives: "1", limit: "12" },
  duel: { size: "3x3", limit: "12" },
  roaches: { swarm: "5", limit: "8" },
};

/** Plays against the computer, from the form to the review, on the site at any URL. Every page must fit the tab. */
export async function playQuickGame(tab, site, game) {
  await tab.goto(`${site}/new/${game}?computer&lang=ru`);
  await tab.evaluate((settings) => {
    for (const [key, value] of Object.entries(settings)) document.querySelector(`[name=${key}]`).value = value;
  }, quickGames[game]);
  await tab.click(".submit button");
  if (game === "duel") {
    await tab.click("[data-key=surprise]");
    await tab.click("[data-key=done]");
  }

  await playAgainstBots(tab, 1);
  await expectFit(tab);
  await playAgainstBots(tab);
  await tab.click("#unfold");
  await tab.waitForSelector("#fairness[data-verdict=fair]");
  await expectFit(tab);

  await tab.click("#review");
  await tab.waitForSelector("#steps .sheet");
  await expectFit(tab);
}
