// A 9x9 grid on the rings of the target. A grid is 81 characters, with a dot for a blank.
import { html, range } from "./dom.js";

export const rowOf = (cell: number): number => Math.floor(cell / 9);
export const columnOf = (cell: number): number => cell % 9;
export const boxOf = (cell: number): number =>
  3 * Math.floor(cell / 27) + Math.floor((cell % 9) / 3);

export function cellName(cell: number): string {
  return `r${String(rowOf(cell) + 1)}c${String(columnOf(cell) + 1)}`;
}

export function weightOf(cell: number): number {
  return 10 - Math.max(Math.abs(rowOf(cell) - 4), Math.abs(columnOf(cell) - 4));
}

/** An address may hold anything. */
export function isGrid(text: string): boolean {
  return /^[1-9.]{81}$/.test(text);
}

export class Board {
  readonly cells = range(81).map((cell) => html("td", { "data-weight": weightOf(cell) }));

  constructor(table: HTMLElement) {
    table.append(
      html(
        "tbody",
        {},
        ...range(9).map((row) => html("tr", {}, ...this.cells.slice(9 * row, 9 * row + 9))),
      ),
    );
  }

  /** `classOf` says how a cell stands out, if it does. */
  show(givens: string, digits: string, classOf: (cell: number) => string = () => ""): void {
    this.cells.forEach((element, cell) => {
      element.textContent = digits.charAt(cell).replace(".", "");
      element.className = `${givens[cell] === "." ? "filled" : "given"} ${classOf(cell)}`;
    });
  }
}
