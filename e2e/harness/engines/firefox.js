// The system's Firefox, over WebDriver BiDi. Playwright drives only a build of its own.

import puppeteer from "puppeteer-core";
import { findProgram } from "../build.js";

/** @type {import("./tab.js").Launch} */
export async function firefox(report) {
  const executablePath = process.env.FIREFOX ?? findProgram("firefox-esr", "firefox");
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, timeout: 90_000 });
  const page = await browser.newPage();
  page.on("pageerror", (error) => report(`${error.message} ${error.stack}`));
  page.on("console", (message) => message.type() === "error" && report(message.text()));
  return {
    evaluate: (expression) => page.evaluate(expression),
    goto: (url) => page.goto(url),
    resize: (size) => page.setViewport(size),
    screenshot: () => page.screenshot({ encoding: "base64" }),
    click: (selector) => page.click(selector),
    close: () => browser.close(),
  };
}
