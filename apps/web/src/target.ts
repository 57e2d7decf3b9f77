// The view in which a target Sudoku is entered and scored.
import { Board, boxOf, cellName, columnOf, isGrid, rowOf, weightOf } from "./board.js";
import { byId, html, onFailure, place, range } from "./dom.js";
import { Solver } from "./solver.js";
import { state, update } from "./state.js";

const blank = ".".repeat(81);
const longestPaste = 20_000;
const moves: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -9, ArrowDown: 9 };

interface Score {
  score: number;
  grid: string | null;
}

interface Puzzle {
  size: number;
  grid: { value?: number }[][];
}

function clashesOf(grid: string): [number, number][] {
  return range(81).flatMap((second) =>
    range(second)
      .filter((first) => grid[first] !== "." && grid[first] === grid[second])
      .filter((first) => [rowOf, columnOf, boxOf].some((unit) => unit(first) === unit(second)))
      .map((first): [number, number] => [first, second]),
  );
}

/** Nothing unless it is 9x9, and has only givens. */
function plainGridOf(puzzle: Puzzle): string | undefined {
  const cells = puzzle.grid.flat();
  const hasOnly = (object: object, keys: string[]) =>
    Object.keys(object).every((key) => keys.includes(key));
  const isPlain =
    hasOnly(puzzle, ["size", "title", "author", "ruleset", "grid"]) &&
    cells.every((cell) => hasOnly(cell, ["value", "given"]));
  return puzzle.size === 9 && isPlain ? cells.map((cell) => cell.value ?? ".").join("") : undefined;
}

export class TargetView {
  readonly #solver = new Solver();
  readonly #answer = new Board(place("completion"));
  readonly #status = place("target-status");
  readonly #stop = byId("target-stop", HTMLButtonElement);
  readonly #inputs: HTMLInputElement[];
  /** A grid takes less time than a new worker does, so each job waits for the one before. */
  #jobs: Promise<void> = Promise.resolve();

  constructor() {
    this.#inputs = new Board(place("givens")).cells.map((parent, cell) =>
      parent.appendChild(this.#newInput(cell)),
    );
    const examples = byId("target-example", HTMLSelectElement);
    examples.addEventListener("change", () => {
      this.#setGrid(examples.value);
    });
    place("target-clear").addEventListener("click", () => {
      this.#setGrid(blank);
    });
    const pasted = byId("target-paste", HTMLTextAreaElement);
    pasted.addEventListener("input", () => {
      this.#read(pasted.value);
    });
    this.#solver.onProgress = (line) => (this.#status.textContent = line);
    this.#stop.addEventListener("click", () => {
      this.#solver.stop();
      this.#status.textContent = "Stopped.";
    });
  }

  enter(): void {
    const isSound = isGrid(state.grid);
    this.#setGrid(isSound ? state.grid : blank);
    if (!isSound)
      place("target-error").textContent =
        "The address holds no grid of 81 cells, so this one is empty.";
  }

  #newInput(cell: number): HTMLInputElement {
    const label = `Row ${String(rowOf(cell) + 1)}, column ${String(columnOf(cell) + 1)}, weight ${String(weightOf(cell))}`;
    const input = html("input", {
      inputmode: "numeric",
      autocomplete: "off",
      "aria-label": label,
      tabindex: cell === 0 ? 0 : -1,
    });
    input.addEventListener("focus", () => {
      for (const other of this.#inputs) other.tabIndex = other === input ? 0 : -1;
      input.select();
    });
    input.addEventListener("keydown", (event) => {
      const move = moves[event.key];
      if (move === undefined) return;
      event.preventDefault();
      this.#inputs[cell + move]?.focus();
    });
    input.addEventListener("paste", (event) => {
      const text = event.clipboardData?.getData("text") ?? "";
      if (text.trim().length <= 1) return;
      event.preventDefault();
      this.#read(text);
    });
    input.addEventListener("input", (event) => {
      const typed = ((event instanceof InputEvent ? event.data : null) ?? input.value)
        .normalize("NFKC")
        .slice(-1);
      const symbol = /^[1-9]$/.test(typed)
        ? typed
        : /^[0. ]?$/.test(typed)
          ? "."
          : state.grid.charAt(cell);
      this.#setGrid(state.grid.slice(0, cell) + symbol + state.grid.slice(cell + 1));
      if (/^[0-9. ]$/.test(typed)) this.#inputs[cell + 1]?.focus();
    });
    return input;
  }

  #queue(job: () => Promise<void>): void {
    this.#jobs = this.#jobs
      .then(job)
      .catch(onFailure((message) => (place("target-error").textContent = message)));
  }

  /** The program reads it, so every form that it knows will do. */
  #read(text: string): void {
    if (text.trim() === "") return;
    this.#queue(async () => {
      if (text.length > longestPaste)
        throw new Error("That is over 20,000 characters, which is too long for one grid.");
      const { exit, output, errors } = await this.#solver.run({
        words: ["sudoku", "print", "--to", "fpuzzles", "grid"],
        files: { grid: text },
      });
      if (exit !== 0) throw new Error(errors);
      const [line = "", ...more] = output.trim().split("\n");
      const grid = more.length === 0 ? plainGridOf(JSON.parse(line) as Puzzle) : undefined;
      if (grid === undefined)
        throw new Error(
          "This view takes one plain 9x9 grid. Give other sizes, variants and batches to Solve your own.",
        );
      this.#setGrid(grid);
    });
  }

  #setGrid(grid: string): void {
    if (grid !== state.grid) update({ grid, linksStep: "0", bitmaskStep: "0" });
    const examples = byId("target-example", HTMLSelectElement);
    examples.value = grid;
    if (examples.selectedIndex < 0) examples.selectedIndex = 0;
    const clashes = clashesOf(grid);
    this.#inputs.forEach((input, cell) => {
      input.value = grid.charAt(cell).replace(".", "");
      input.ariaInvalid = String(clashes.flat().includes(cell));
    });
    place("target-error").textContent = clashes
      .slice(0, 3)
      .map(
        ([first, second]) =>
          `${cellName(first)} and ${cellName(second)} are both ${grid.charAt(first)}.`,
      )
      .join(" ");
    this.#answer.show(grid, grid);
    place("score").textContent = clashes.length > 0 ? "none" : "…";
    this.#status.textContent = clashes.length > 0 ? "The marked givens clash." : "Searching…";
    if (clashes.length === 0) this.#queue(() => this.#score(grid));
  }

  async #score(grid: string): Promise<void> {
    if (grid !== state.grid) return;
    this.#stop.disabled = false;
    const { output, errors, milliseconds } = await this.#solver
      .run({ words: ["score", "--json", "--progress", "grid"], files: { grid } })
      .finally(() => (this.#stop.disabled = true));
    if (grid !== state.grid) return;
    if (output === "") throw new Error(errors);
    const best = JSON.parse(output) as Score;
    this.#answer.show(grid, best.grid ?? grid);
    place("score").textContent = best.grid === null ? "none" : String(best.score);
    const time = `${milliseconds.toFixed(1)} ms`;
    this.#status.textContent =
      best.grid === null
        ? `This grid has no completion, as was proved in ${time}.`
        : `No completion scores more, as was proved in ${time}.`;
  }
}
