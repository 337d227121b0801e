import { defineConfig } from "@playwright/test";
import { findProgram } from "./e2e/harness/build.js";

// The shell has no windows of its own to build for each visitor. If there is none, Playwright takes the one that it installs.
const chromium =
  process.env.CHROMIUM ??
  findProgram("chromium-headless-shell") ??
  findProgram("chromium", "chromium-browser", "google-chrome");

export default defineConfig({
  testDir: "e2e",
  globalSetup: "./e2e/harness/build.js",
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  // A test that passes only the second time has found a fault, in the product or in itself.
  retries: 0,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  projects: [
    { name: "chromium", testIgnore: "engines/**" },
    // A test tagged @app runs once more, in the offline app with its host stopped.
    { name: "app", grep: /@app/, use: { inApp: true } },
    { name: "firefox", testDir: "e2e/engines" },
    { name: "webkit", testDir: "e2e/engines" },
  ],
  use: {
    actionTimeout: 20_000,
    launchOptions: { executablePath: chromium },
  },
});
