// Needs the built page and program, and Debian's chromium. `.ci/run web` runs these.
import { defineConfig } from "@playwright/test";
import { resolve } from "node:path";

const build = resolve(import.meta.dirname, "../../../build-web");
const port = process.env.DLX_TEST_PORT ?? "8731";

export default defineConfig({
  outputDir: `${build}/test-results`,
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  timeout: 120_000,
  expect: { timeout: 40_000 },
  use: {
    baseURL: `http://127.0.0.1:${port}/`,
    launchOptions: { executablePath: "/usr/bin/chromium" },
  },
  webServer: {
    command: `"${build}/../run" web ${port}`,
    url: `http://127.0.0.1:${port}/`,
    stderr: "ignore",
    timeout: 900_000,
  },
});
