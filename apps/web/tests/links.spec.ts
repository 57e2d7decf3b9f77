import { expect } from "@playwright/test";
import { addressOf, counter, dlx, paste, press, test } from "./support.js";

test("a node leaves its list, keeps its pointers, and comes back by them", async ({ page }) => {
  await page.goto(addressOf({ view: "links" }));
  const picture = page.locator("#matrix-picture");
  const why = page.locator("#matrix-why");
  await expect(picture.locator(".node")).toHaveCount(15);
  const atStart = await picture.innerHTML();
  await press(page, "Forward");
  await expect(why).toContainText("It chooses item a");
  await expect(picture.locator(".out")).toHaveCount(0);
  await press(page, "Forward");
  await expect(why).toContainText("Cover a");
  await press(page, "Forward");
  await expect(why).toContainText("option 0 leaves the list of b");
  await expect(why).toContainText("up to the head and down to option 3");
  await expect(picture.locator(".node.out")).toHaveCount(2);
  await expect(picture.locator(".pointer.kept.focus")).toHaveCount(2);
  await press(page, "To the end");
  await expect(why).toContainText("has 2 solutions");
  expect(await picture.innerHTML()).toBe(atStart);
  await press(page, "Back");
  await press(page, "Back");
  await expect(why).toContainText("option 0 comes back into the list of b");
  await expect(picture.locator(".band")).toHaveCount(0);
});

test("the examples have the program's counts and trees", async ({ page }) => {
  await page.goto(addressOf({ view: "links" }));
  for (const [name, word] of Object.entries({ "4 queens": "a1", "Dominoes on 2x4": "r2c4" })) {
    await press(page, name);
    await expect(page.locator("#matrix-picture")).toContainText(word);
    const problem = await page.locator("#matrix-text").inputValue();
    const { stderr } = dlx("solve --all --trace", problem);
    await press(page, "To the end");
    await expect(counter(page, "matrix", "Solutions")).toHaveText(dlx("count", problem).stdout);
    await expect(page.locator("#tree-picture g")).toHaveCount(
      stderr.match(/^ *(guess|forced|dead end|cover)/gm)?.length ?? -1,
    );
  }
});

test("bad input has its line marked, and too much is refused", async ({ page }) => {
  await page.goto(addressOf({ view: "links" }));
  const text = page.locator("#matrix-text");
  await text.fill("a b\na\n<i> b\n");
  await expect(page.locator("#matrix-error")).toContainText("problem:3: ");
  await expect(page.locator("#links mark")).toHaveText("<i> b");
  await paste(text, dlx("queens 12 --emit").stdout);
  await expect(page.locator("#matrix-error")).toContainText("too large to draw");
  await paste(text, "a\n".repeat(10_001));
  await expect(page.locator("#links")).toContainText("longer than the 20,000 characters");
  await text.fill("x<b> 1:2|y | z\nx<b> z:1\ny z:1\ny*2\n");
  await expect(page.locator("#matrix-picture .head").nth(1)).toContainText("x<b>");
  await press(page, "To the end");
  await expect(counter(page, "matrix", "Solutions")).toHaveText("2");
  await text.fill("a b\na\n");
  await expect(counter(page, "matrix", "Solutions")).toHaveText("0");
  await press(page, "To the end");
  await expect(page.locator("#matrix-why")).toContainText("has 0 solutions");
});
