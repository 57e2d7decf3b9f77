// The table of `dlx compare`, measured in this browser, and what it shows.
import { byId, html, numberText, onFailure, place } from "./dom.js";
import { Solver } from "./solver.js";

const secondsEach = 2;
const names = {
  rows: "Bitmasks, cells in a fixed order",
  bitmask: "Bitmask search",
  links: "Dancing Links",
  dlx: "Exact cover on bit rows",
  bound: "Exact cover with a bound",
};

interface Row {
  method: keyof typeof names;
  status: string;
  nodes: number;
  seconds: number;
}

const isWhole = (row: Row) => row.status !== "stopped";
const figure = (value: number) => value.toLocaleString("en", { maximumSignificantDigits: 2 });

function tableRow(row: Row): HTMLElement {
  const over = isWhole(row) ? "" : "over ";
  const texts = [
    over + numberText(row.nodes),
    over + figure(1e3 * row.seconds),
    row.nodes > 0 ? figure((1e9 * row.seconds) / row.nodes) : "–",
  ];
  return html(
    "tr",
    {},
    html("th", { scope: "row" }, names[row.method]),
    ...texts.map((text) => html("td", {}, text)),
  );
}

function verdictOf(rows: Row[]): string {
  const [links, bitmask] = ["links", "bitmask"].map((method) =>
    rows.find((row) => row.method === method),
  );
  const [quickest] = rows.filter(isWhole).sort((a, b) => a.seconds - b.seconds);
  const winner = quickest ? ` The quickest here is: ${names[quickest.method].toLowerCase()}.` : "";
  if (!links || !bitmask || !isWhole(links) || !isWhole(bitmask))
    return `A method marked "over" was stopped after ${String(secondsEach)} seconds.${winner}`;
  if (links.nodes === 0 || bitmask.nodes === 0)
    return `There is nothing to search, so the times are those of setting up.${winner}`;
  const time = links.seconds / bitmask.seconds;
  const nodes = links.nodes / bitmask.nodes;
  return `On this grid, Dancing Links takes ${numberText(100 * nodes)}% of the nodes of bitmask search, but each takes ${figure(time / nodes)} times as long. So in all it takes ${figure(time)} times as long.${winner}`;
}

export class Timings {
  readonly #solver = new Solver();
  readonly #stop = byId("timings-stop", HTMLButtonElement);
  #grid: string | undefined;

  constructor() {
    this.#stop.addEventListener("click", () => {
      this.clear();
    });
  }

  clear(): void {
    this.#solver.stop();
    this.#grid = undefined;
    place("timings").hidden = true;
  }

  measure(grid: string): void {
    if (grid === this.#grid) return;
    this.#grid = grid;
    const verdict = place("verdict");
    place("timings").hidden = this.#stop.hidden = false;
    place("timings-rows").replaceChildren();
    verdict.textContent = `Timing five methods, each for ${String(secondsEach)} seconds at most…`;
    const compare = (seconds: number) =>
      this.#solver.run({
        words: ["compare", "--json", "--time-limit", String(seconds), "grid"],
        files: { grid },
      });
    // The browser optimizes the code only once that has run for a while.
    compare(0.1)
      .then(() => compare(secondsEach))
      .then(({ output, errors }) => {
        if (output === "") throw new Error(errors);
        const order = Object.keys(names);
        const rows = output
          .trim()
          .split("\n")
          .map((line) => JSON.parse(line) as Row);
        rows.sort((a, b) => order.indexOf(a.method) - order.indexOf(b.method));
        place("timings-rows").replaceChildren(...rows.map(tableRow));
        verdict.textContent = verdictOf(rows);
        this.#stop.hidden = true;
      })
      .catch(onFailure((message) => (verdict.textContent = message)));
  }
}
