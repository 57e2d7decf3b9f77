import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { spawnSync } from "node:child_process";
import { resolve } from "node:path";

export const small =
  "76...34.5...154..7..17268.9.76......2.....794.1....682....79.28187....439....15..";
export const large =
  "..8...37.......81.........45326....87........9..5.8.....6..34....79......49......";

/** Runs the native program. */
export function dlx(command: string, input = ""): { stdout: string; stderr: string } {
  const program = process.env.DLX_PROGRAM ?? resolve(import.meta.dirname, "../../../build/bin/dlx");
  const result = spawnSync(program, command.split(" "), { input, encoding: "utf8" });
  if (result.error) throw result.error;
  return result;
}

export function addressOf(state: Record<string, string>): string {
  return `./#${new URLSearchParams(state).toString()}`;
}

export async function press(page: Page, name: string): Promise<void> {
  await page.getByRole("button", { name, exact: true }).click();
}

/** `fill` makes an event for each line, which takes minutes for thousands. */
export async function paste(area: Locator, text: string): Promise<void> {
  await area.evaluate((element: HTMLTextAreaElement, value) => {
    element.value = value;
    element.dispatchEvent(new Event("input"));
  }, text);
}

export function counter(page: Page, side: string, name: string) {
  return page.locator(`#${side}-counters div`, { hasText: name }).locator("dd");
}

/** Every test also fails on an error or a warning in the console, and on a request to elsewhere. */
export const test = base.extend({
  context: async ({ context, baseURL }, use) => {
    const faults: string[] = [];
    context.on("console", (message) => {
      if (["error", "warning"].includes(message.type())) faults.push(message.text());
    });
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on("request", (request) => {
      if (!request.url().replace("blob:", "").startsWith(String(baseURL)))
        faults.push(request.url());
    });
    await use(context);
    expect(faults).toEqual([]);
  },
});
