import { AxeBuilder } from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { gzipSync } from "node:zlib";
import { addressOf, counter, dlx, paste, press, small, test } from "./support.js";

test("the first view needs at most 1.5 MB, compressed", async ({ page, context, request }) => {
  const addresses = new Set<string>();
  context.on("request", (each) => addresses.add(each.url()));
  await page.goto("./");
  await expect(page.locator("#score")).toHaveText("2864");
  let bytes = 0;
  for (const address of addresses)
    bytes += gzipSync(await (await request.get(address)).body()).length;
  expect([...addresses].join()).toContain("dlx.wasm");
  expect(bytes).toBeLessThanOrEqual(1_500_000);
});

test("a shared address opens the same step, and a reload keeps every view", async ({
  page,
  context,
}) => {
  await page.goto(addressOf({ view: "target", grid: small }));
  await page.getByRole("link", { name: "The links" }).click();
  await press(page, "Next guess");
  await expect(page).toHaveURL(/matrixStep=[1-9]/);
  const friend = await context.newPage();
  await friend.goto(page.url());
  await expect(friend.locator("#matrix-why")).toHaveText(
    await page.locator("#matrix-why").innerText(),
  );
  await friend.close();

  await page.getByRole("link", { name: "Solve your own" }).click();
  const long = dlx("tile --board 3x20 --pieces pentominoes --emit").stdout;
  await paste(page.locator("#input-text"), long);
  await expect(page.locator("#address-note")).toContainText("too long for the address");
  await page.getByLabel("Task").selectOption("count");
  await press(page, "Run");
  await expect(page.locator("#own-output")).toHaveText("8");
  await page.reload();
  await expect(page.locator("#input-text")).toHaveValue(long);
  await expect(page.locator("#own-output")).toHaveText("8");
  await page.getByRole("link", { name: "The links" }).click();
  await expect(counter(page, "matrix", "Guesses")).toHaveText("1");
  await page.getByRole("link", { name: "Target Sudoku" }).click();
  await expect(page.locator("#score")).toHaveText(dlx("score", small).stdout);
});

for (const [colorScheme, width] of [
  ["light", 1200],
  ["dark", 340],
] as const) {
  test(`every view is accessible in ${colorScheme}, at a width of ${String(width)}`, async ({
    page,
  }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    const views: [Record<string, string>, string, string][] = [
      [{ view: "target", grid: `7${small.slice(1, 80)}7` }, "", '[aria-invalid="true"]'],
      [{ view: "compare", grid: small }, "To the end", "#timings-rows tr"],
      [{ view: "links" }, "Next guess", "#tree-picture g"],
      [{ view: "own", kind: "sudoku", input: small }, "Run", "#own-drawing img"],
    ];
    for (const [state, button, sign] of views) {
      await page.goto(addressOf(state));
      if (button) await page.getByRole("button", { name: button }).press("Enter");
      await expect(page.locator(sign).first()).toBeVisible();
      const { violations } = await new AxeBuilder({ page }).analyze();
      const serious = violations.filter(
        ({ impact }) => impact === "serious" || impact === "critical",
      );
      expect(serious.map(({ id, nodes }) => `${id}: ${nodes[0]?.html ?? ""}`)).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
        width,
      );
    }
  });
}
