import { expect } from "@playwright/test";
import { readFile } from "node:fs/promises";
import { addressOf, dlx, paste, press, test } from "./support.js";

test("a problem is solved, counted and optimized, and the answer saved", async ({ page }) => {
  await page.goto(addressOf({ view: "own" }));
  await press(page, "Show an example");
  const problem = await page.locator("#input-text").inputValue();
  for (const [action, command] of Object.entries({
    solve: "solve",
    count: "count",
    least: "best",
    most: "best --maximize",
  })) {
    await page.getByLabel("Task").selectOption(action);
    await press(page, "Run");
    await expect(page.locator("#own-status")).toContainText("Done");
    await expect(page.locator("#own-output")).toHaveText(dlx(command, problem).stdout);
  }
  const saving = page.waitForEvent("download");
  await page.getByRole("link", { name: "Save the answer" }).click();
  expect(await readFile(await (await saving).path(), "utf8")).toBe(
    dlx("best --maximize", problem).stdout,
  );
});

test("a link to a killer is solved and drawn", async ({ page }) => {
  const link = dlx("sudoku generate --seed 2 --kind killer --to link").stdout;
  await page.goto(addressOf({ view: "own", kind: "sudoku", input: link }));
  await press(page, "Run");
  await expect(page.locator("#own-output")).toHaveText(dlx("sudoku solve", link).stdout);
  await expect
    .poll(() =>
      page.locator("#own-drawing img").evaluate((image: HTMLImageElement) => image.naturalWidth),
    )
    .toBeGreaterThan(300);
});

test("a table is opened as a spreadsheet saves it, and its names stay text", async ({ page }) => {
  const table =
    "person,shift,cost\r\nZoë,early,1\r\nZOE\u0308,late,1\r\nStraße,early,5\r\nSTRASSE,late,9\r\n<img src=x>,late,3\r\n";
  await page.goto(
    addressOf({
      view: "own",
      kind: "table",
      rules: "each shift: count = 1\neach person: count ≤ 1\n",
    }),
  );
  await page.locator("#input-text ~ .picker input").setInputFiles({
    name: "t.csv",
    mimeType: "text/csv",
    buffer: Buffer.from(`\ufeff${table}`, "utf16le"),
  });
  await expect(page.locator("#input-text")).toHaveValue(/Straße/);
  await press(page, "Run");
  await expect(page.locator("#own-output")).toHaveText(
    dlx("plan --each shift=1 --each person=0:1", table).stdout,
  );
  await expect(page.frameLocator("#own-drawing iframe").locator("body")).toContainText(
    "<img src=x>",
  );
  await page.getByLabel("Task").selectOption("count");
  await press(page, "Run");
  await expect(page.locator("#own-output")).toHaveText("4");
  await page.locator("#rules-text").fill("each shift: count = 1\neach persn: count <= 1\n");
  await press(page, "Run");
  await expect(page.locator("#own-errors")).toContainText("rules:2: ");
  await expect(page.locator("#own mark")).toHaveText("each persn: count <= 1");
  await page
    .locator("#input-text ~ .picker input")
    .setInputFiles({ name: "t.csv", mimeType: "text/csv", buffer: Buffer.from(table, "latin1") });
  await expect(page.locator("#own")).toContainText("cannot be read as text");
});

test("a long search shows progress, can be stopped, and the next one runs", async ({ page }) => {
  await page.goto(
    addressOf({ view: "own", action: "count", input: dlx("queens 22 --emit").stdout }),
  );
  await press(page, "Run");
  await expect(page.locator("#own-status")).toContainText("nodes");
  await press(page, "Stop");
  await expect(page.locator("#own-status")).toContainText("Stopped");
  await page.getByLabel("Time limit").selectOption("2");
  await press(page, "Run");
  await expect(page.locator("#own-output")).toContainText("at least");
  await page.getByLabel("Task").selectOption("solve");
  await page.getByLabel("Time limit").selectOption("");
  await page.getByLabel("More flags").fill("--all");
  await press(page, "Run");
  await expect(page.locator("#own-errors")).toContainText("longer than the 2 MB");
  await paste(
    page.locator("#input-text"),
    dlx("tile --board 3x20 --pieces pentominoes --emit").stdout,
  );
  await page.getByLabel("More flags").fill("");
  await page.getByLabel("Task").selectOption("count");
  await press(page, "Run");
  await expect(page.locator("#own-output")).toHaveText("8");
});
