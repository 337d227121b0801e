// WebKitGTK's MiniBrowser, over plain WebDriver, on a screen of its own.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { expect } from "@playwright/test";
import { freePort } from "../server.js";

const elementKey = "element-6066-11e4-a52e-4f735466cecf";

/** @type {import("./tab.js").Launch} */
export async function webkit(report, folder) {
  // As they come, the browser's own controls keep the window wider than a phone.
  mkdirSync(join(folder, "gtk-3.0"), { recursive: true });
  writeFileSync(join(folder, "gtk-3.0/gtk.css"), "* { min-width: 0; margin: 0; padding: 0; }");

  const screen = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "2000x1500x24"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  await once(screen, "spawn");
  const [display] = await once(createInterface(screen.stdout), "line");
  const port = await freePort();
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], {
    env: { ...process.env, DISPLAY: `:${display}`, XDG_CONFIG_HOME: folder },
    stdio: "ignore",
  });
  process.once("exit", () => [driver, screen].map((child) => child.kill()));

  const address = `http://127.0.0.1:${port}`;
  await expect(() => call("GET", `${address}/status`)).toPass({ timeout: 30_000 });
  const { sessionId } = await call("POST", `${address}/session`, { capabilities: {} });
  const session = (method, path, body) => call(method, `${address}/session/${sessionId}${path}`, body);
  const evaluate = (expression) => session("POST", "/execute/sync", { script: `return ${expression}`, args: [] });
  const hear = async () => (await evaluate(`(${takeFaults})()`)).map((fault) => report(fault));
  const toolbar = await evaluate("outerHeight - innerHeight");

  return {
    evaluate: (expression) => hear().then(() => evaluate(expression)),
    goto: (url) => hear().then(() => session("POST", "/url", { url })),
    resize: ({ width, height }) => session("POST", "/window/rect", { width, height: height + toolbar }),
    screenshot: () => session("GET", "/screenshot"),
    async click(selector) {
      const element = await session("POST", "/element", { using: "css selector", value: selector });
      await session("POST", `/element/${element[elementKey]}/click`, {});
    },
    async close() {
      await session("DELETE", "");
      driver.kill();
      screen.kill();
    },
  };
}

async function call(method, url, body) {
  const response = await fetch(url, { method, body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
  return value;
}

/** Runs in the page, as WebDriver tells nothing of the console. Returns the faults since it last ran. */
function takeFaults() {
  if (!window.faults && document.readyState === "complete") {
    window.faults = [];
    const note = (...parts) => window.faults.push(parts.join(" "));
    console.error = note;
    addEventListener("error", (event) => note(event.message, event.error?.stack));
    addEventListener("unhandledrejection", (event) => note(event.reason, event.reason?.stack));
    addEventListener("securitypolicyviolation", (event) => note("refused by", event.violatedDirective));
    // A module that could not be fetched or parsed fails again for whoever imports it.
    for (const { src } of document.querySelectorAll("script[type=module][src]")) import(src).catch(note);
  }
  return window.faults?.splice(0) ?? [];
}
