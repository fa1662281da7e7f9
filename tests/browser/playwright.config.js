import { defineConfig } from "@playwright/test";

import { launchOptions } from "./chromium.js";

export default defineConfig({
  testMatch: "*.spec.js",
  timeout: 240_000,
  expect: { timeout: 10_000 },
  workers: 2,
  forbidOnly: true,
  reporter: "list",
  use: {
    viewport: { width: 1440, height: 860 },
    actionTimeout: 15_000,
    launchOptions,
    serviceWorkers: "block",
  },
});
