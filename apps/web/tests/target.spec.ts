import { expect } from "@playwright/test";
import { addressOf, dlx, large, press, small, test } from "./support.js";

test("a picked, pasted or typed grid gets the program's score", async ({ page }) => {
  await page.goto("./");
  const score = page.locator("#score");
  await expect(score).toHaveText("2864");
  await expect(page.locator("#completion td:empty")).toHaveCount(0);
  await page.getByLabel("Pick a grid").selectOption(large);
  await expect(score).toHaveText(dlx("score", large).stdout);
  for (const grid of dlx("sudoku generate -n 5 --seed 3 --clues 25").stdout.trim().split("\n")) {
    await page
      .getByLabel("Or paste a grid")
      .fill(grid.replaceAll(".", "0").replace(/.{9}/g, "$&\n"));
    await expect(page).toHaveURL(new RegExp(grid));
    await expect(score).toHaveText(dlx("score", grid).stdout);
  }
  await press(page, "Clear");
  await page.getByLabel("Row 1, column 1,").focus();
  await page.keyboard.type("1x0 2");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.type("3");
  await expect(score).toHaveText(dlx("score", "1..2.........3".padEnd(81, ".")).stdout);
});

test("clashing givens are marked as they are typed", async ({ page }) => {
  await page.goto(addressOf({ view: "target", grid: small }));
  await page.getByLabel("Row 1, column 3,").fill("5");
  await expect(page.locator('#givens [aria-invalid="true"]')).toHaveCount(2);
  await expect(page.locator("#target-error")).toHaveText("r1c3 and r1c9 are both 5.");
  await page.getByLabel("Row 1, column 3,").fill("");
  await expect(page.locator('#givens [aria-invalid="true"]')).toHaveCount(0);
  await expect(page.locator("#score")).toHaveText(dlx("score", small).stdout);
});

test("what is no plain grid is refused with its cause", async ({ page }) => {
  await page.goto(addressOf({ view: "target", grid: "<b>" }));
  const error = page.locator("#target-error");
  await expect(error).toContainText("holds no grid");
  await page.getByLabel("Or paste a grid").fill(small.slice(1));
  await expect(error).toHaveText(dlx("score", small.slice(1)).stderr.replace("<stdin>", "grid"));
  await page.getByLabel("Or paste a grid").fill("12.4.41..1434...");
  await expect(error).toContainText("one plain 9x9 grid");
});
