// Takes the pictures in docs/screenshots again, in both languages: `npm run screenshots`, or `-- NAME` for some.
// Mazes and dice are fresh each time, so look at a picture before you commit it. It needs pngquant.

import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import config from "../../playwright.config.js";
import build, { findProgram, root } from "../harness/build.js";
import { api, passByHand, Server, sizes } from "../harness/index.js";
import { pictures } from "./pictures.js";

const people = { en: ["Ann", "Boris"], ru: ["Аня", "Боря"] };

/** Lays some screens side by side, and saves them as one file. */
async function save(browser, screens, path) {
  const page = await browser.newPage();
  const images = screens.map((screen) => `<img src="data:image/png;base64,${screen.toString("base64")}">`);
  await page.setContent(`<div style="display: flex; width: max-content; gap: 12px">${images.join("")}</div>`);
  const input = await page.locator("div").screenshot({ omitBackground: true });
  // A palette makes the file a third of its size.
  writeFileSync(path, execFileSync("pngquant", ["--nofs", "--strip", "-"], { input }));
  await page.close();
}

async function take(browser, server, name, lang) {
  const contexts = [];
  const names = people[lang];
  const visitor = async (size) => {
    const options = { ...sizes[size], locale: lang, reducedMotion: "reduce", baseURL: server.url };
    const context = await browser.newContext(options);
    await context.addInitScript(passByHand);
    const page = await context.newPage();
    await api(page, "PUT", "/me", { name: names[contexts.length] });
    contexts.push(context);
    return page;
  };
  const path = `docs/screenshots/${name}.${lang}.png`;
  await save(browser, await pictures[name]({ visitor, names }), root + path);
  await Promise.all(contexts.map((context) => context.close()));
  console.log(path);
}

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(pictures);
const unknown = wanted.find((name) => !Object.hasOwn(pictures, name));
if (unknown) throw new Error(`there is no picture ${unknown}; there are ${Object.keys(pictures).join(", ")}`);
if (!findProgram("pngquant")) throw new Error("install pngquant, which makes the pictures smaller");

build();
const browser = await chromium.launch(config.use.launchOptions);
const server = await Server.start();
try {
  for (const name of wanted) {
    for (const lang of Object.keys(people)) await take(browser, server, name, lang);
  }
} finally {
  await Promise.all([browser.close(), server.stop()]);
}
