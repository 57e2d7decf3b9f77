import { expect } from "@playwright/test";
import { addressOf, counter, dlx, large, press, small, test } from "./support.js";

const sides = ["links", "bitmask"];

test("both sides make the program's steps, forward and back", async ({ page }) => {
  await page.goto(addressOf({ view: "compare", grid: small }));
  const traces = sides.map((side) =>
    dlx(`score --trace --method ${side}`, small)
      .stderr.split("\n")
      .map((line) => line.trim()),
  );
  const steps = [0, 0];
  const expectSteps = async () => {
    for (const [at, side] of sides.entries()) {
      await expect(counter(page, side, "Step")).toHaveText(String(steps[at]));
      await expect(page.locator(`#${side}-why`)).toHaveAttribute(
        "data-trace",
        traces[at]?.[(steps[at] ?? 0) - 1] ?? "",
      );
    }
  };
  const moves = {
    Forward: 1,
    Back: -1,
    "Next guess": "guess",
    "Next dead end": "dead end",
    "Next completion": "completion",
  };
  for (const name of [
    "Forward",
    "Forward",
    "Next guess",
    "Back",
    "Next completion",
    "Forward",
    "Next dead end",
    "Back",
  ] as const) {
    const move = moves[name];
    steps.forEach((step, at) => {
      const trace = traces[at] ?? [];
      const next =
        trace.findIndex((line, index) => index >= step && line.startsWith(String(move))) + 1;
      steps[at] = typeof move === "number" ? step + move : next || trace.length;
    });
    await press(page, name);
    await expectSteps();
  }
  await page.reload();
  await expectSteps();
});

test("what a side chooses agrees with the data that it shows", async ({ page }) => {
  await page.goto(addressOf({ view: "compare", grid: small }));
  await press(page, "Next guess");
  await press(page, "Back");
  await expect(page.locator("#links-why")).toContainText("has 2 options left");
  await expect(page.locator("#links-data .chosen")).toHaveText("2");
  await expect(page.locator("#bitmask-why")).toContainText("share 2 digits");
  const bits = await page.locator("#bitmask-data .chosen").allTextContents();
  expect(
    bits.slice(0, 9).filter((bit, at) => [bit, bits[at + 9], bits[at + 18]].join("") === "111"),
  ).toHaveLength(2);
});

test("the end has the program's counts, and times every method", async ({ page }) => {
  await page.goto(addressOf({ view: "compare", grid: small }));
  await press(page, "To the end");
  const rows = dlx("compare --json", small)
    .stdout.trim()
    .split("\n")
    .map((line) => JSON.parse(line) as Record<string, string | number>);
  for (const side of sides) {
    const row = rows.find(({ method }) => method === side) ?? {};
    for (const [name, key] of Object.entries({
      Nodes: "nodes",
      Guesses: "guesses",
      "Dead ends": "dead_ends",
      Completions: "completions",
    }))
      await expect(counter(page, side, name)).toHaveText(String(row[key]));
  }
  await expect(page.locator("#timings-rows tr")).toHaveCount(rows.length);
  await expect(page.locator("#verdict")).toContainText("97% of the nodes");
});

test("a million steps are played in bounded memory, and can be paused", async ({ page }) => {
  await page.goto(addressOf({ view: "compare", grid: large }));
  const step = counter(page, "bitmask", "Step");
  await page.getByLabel("Steps a second").first().selectOption("100000");
  await press(page, "Play");
  await expect(step).toHaveText(/^\d,\d{3},\d{3}$/, { timeout: 100_000 });
  await press(page, "Pause");
  await expect(page).toHaveURL(/bitmaskStep=\d{7}/);
  const session = await page.context().newCDPSession(page);
  await session.send("HeapProfiler.collectGarbage");
  expect((await session.send("Runtime.getHeapUsage")).usedSize).toBeLessThan(20e6);
  const reached = Number((await step.innerText()).replaceAll(",", ""));
  await press(page, "Back");
  await expect(step).toHaveText((reached - 1).toLocaleString("en"));
});

test("a jump that takes long can be stopped", async ({ page }) => {
  await page.goto(addressOf({ view: "compare", grid: ".".repeat(81) }));
  await expect(counter(page, "links", "Step")).toHaveText("0");
  await press(page, "To the end");
  await expect(page.locator("#compare-player")).toContainText("Searching");
  await press(page, "Stop");
  await expect(page.locator("#compare-player")).toContainText("Stopped");
  await press(page, "Restart");
  await press(page, "Forward");
  await expect(counter(page, "links", "Step")).toHaveText("1");
});
