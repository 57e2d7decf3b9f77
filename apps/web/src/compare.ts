// The view in which Dancing Links and bitmask search go through one grid side by side.
import { Board, boxOf, columnOf, isGrid, rowOf } from "./board.js";
import { html, place, range } from "./dom.js";
import type { GridFrame } from "./frames.js";
import { Player, showStep } from "./player.js";
import { state, update } from "./state.js";
import { Timings } from "./timings.js";
import { Track } from "./track.js";

const units = [rowOf, columnOf, boxOf];

/** The items are the cells, and then each digit in each row, column and box. */
function isOfItem(cell: number, item: number): boolean {
  const unit = units[Math.floor(item / 81) - 1];
  return unit ? unit(cell) === Math.floor((item % 81) / 9) : cell === item;
}

/** Adds a table of 9 by 9 with numbered rows and columns, and returns its cells. */
function addTable(parent: HTMLElement, caption: string): HTMLElement[] {
  const cells = range(81).map(() => html("td"));
  const heads = (scope: string) =>
    range(9).map((index) => html("th", { scope }, String(index + 1)));
  const rows = heads("row").map((head, row) =>
    html("tr", {}, head, ...cells.slice(9 * row, 9 * row + 9)),
  );
  parent.append(
    html(
      "table",
      {},
      html("caption", {}, caption),
      html("tbody", {}, html("tr", {}, html("td"), ...heads("col")), ...rows),
    ),
  );
  return cells;
}

function newTrack(method: "links" | "bitmask", captions: string[]): Track<GridFrame> {
  const board = new Board(place(`${method}-board`));
  const data = captions.flatMap((caption) => addTable(place(`${method}-data`), caption));
  return new Track(method, (frame: GridFrame) => {
    const { item, cell, sizes, masks } = frame;
    showStep(place(`${method}-why`), place(`${method}-counters`), frame, {
      nodes: "Nodes",
      covers: "Completions",
    });
    board.show(state.grid, frame.digits, (at) =>
      at === cell ? "placed" : item !== undefined && isOfItem(at, item) ? "chosen" : "",
    );
    data.forEach((element, at) => {
      const unit = Math.floor(at / 9);
      const size = sizes?.[at] ?? -1;
      const isChosen = sizes
        ? at === item
        : item !== undefined && units[Math.floor(unit / 9)]?.(item) === unit % 9;
      const bit = ((masks?.[unit] ?? 0) >> (at % 9)) & 1;
      element.textContent = masks ? String(bit) : size < 0 ? "·" : String(size);
      element.className = `${isChosen ? "chosen" : ""} ${masks && bit === 0 ? "off" : ""}`;
    });
  });
}

export class CompareView {
  readonly #links = newTrack("links", [
    "Cells: row by column",
    "Rows: row by digit",
    "Columns: column by digit",
    "Boxes: box by digit",
  ]);
  readonly #bitmask = newTrack("bitmask", [
    "Rows: row by digit",
    "Columns: column by digit",
    "Boxes: box by digit",
  ]);
  readonly #timings = new Timings();
  readonly #player = new Player(
    place("compare-player"),
    [this.#links, this.#bitmask],
    [
      ["guess", "guess"],
      ["dead end", "dead end"],
      ["completion", "solution"],
    ],
    {
      onPlace: () => {
        this.#savePlace();
        if (this.#links.hasEnded && this.#bitmask.hasEnded) this.#timings.measure(state.grid);
      },
      onFailure: (message) => (place("compare-error").textContent = message),
    },
  );

  enter(): void {
    place("compare-error").textContent = isGrid(state.grid)
      ? ""
      : "The address holds no grid of 81 cells. Enter one under Target Sudoku.";
    this.#timings.clear();
    if (isGrid(state.grid))
      this.#player.open(state.grid, [Number(state.linksStep), Number(state.bitmaskStep)]);
  }

  leave(): void {
    this.#player.stop();
  }

  #savePlace(): void {
    if (state.view === "compare")
      update({ linksStep: String(this.#links.index), bitmaskStep: String(this.#bitmask.index) });
  }
}
