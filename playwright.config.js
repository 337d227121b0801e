import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

/** The browser named by CHROMIUM, else the first on the PATH, else the one that Playwright installs. */
function chromium() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const paths = (process.env.PATH ?? "").split(delimiter).flatMap((dir) => names.map((name) => join(dir, name)));
  return process.env.CHROMIUM ?? paths.find(existsSync);
}

export default defineConfig({
  testDir: "e2e",
  globalSetup: "./e2e/harness/build.js",
  forbidOnly: Boolean(process.env.CI),
  workers: 1,
  // A test that passes only the second time is reported as flaky.
  retries: process.env.CI ? 1 : 0,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    actionTimeout: 20_000,
    launchOptions: { executablePath: chromium() },
  },
});
