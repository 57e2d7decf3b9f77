// The matrix with its four-way links. Each arrow is one real pointer.
import { range, svg } from "./dom.js";
import type { LinksFrame, Matrix } from "./frames.js";

const [up, down, left, right] = [0, 1, 2, 3];
const half = 11;
const rowStep = 46;
const margin = 64;
const top = 46;

interface Point {
  x: number;
  y: number;
}

function arrow(from: Point, control: Point, to: Point, style: string): SVGElement {
  const angle = Math.atan2(control.y - to.y, control.x - to.x);
  const barb = (turn: number) => [
    to.x + 6 * Math.cos(angle + turn),
    to.y + 6 * Math.sin(angle + turn),
  ];
  const shaft = svg("path", {
    d: ["M", from.x, from.y, "Q", control.x, control.y, to.x, to.y].join(" "),
  });
  return svg(
    "g",
    { class: `pointer ${style}` },
    shaft,
    svg("polygon", { points: [to.x, to.y, ...barb(0.45), ...barb(-0.45)].join(" ") }),
  );
}

class Picture {
  readonly #columnStep: number;
  /** The nodes that a walk down from some head meets. */
  readonly #listed = new Set<number>();

  constructor(
    readonly matrix: Matrix,
    readonly frame: LinksFrame,
  ) {
    this.#columnStep = Math.min(
      Math.max(54, ...matrix.names.map((name) => 8 * name.length + 36)),
      110,
    );
    for (const head of range(matrix.names.length + 1)) {
      for (let node = this.#next(head, down); node !== head; node = this.#next(node, down))
        this.#listed.add(node);
    }
  }

  draw(): SVGElement {
    const { names, items, options } = this.matrix;
    const rows = Math.max(-1, ...options) + 1;
    const width = margin + (names.length + 0.6) * this.#columnStep;
    const height = top + (rows + 0.8) * rowStep;
    const nodes = range(items.length).filter((node) => node === 0 || items[node] !== -1);
    // The focus comes last, and so lies on top.
    nodes.sort((a, b) => Number(a === this.frame.node) - Number(b === this.frame.node));
    return svg(
      "svg",
      {
        viewBox: [0, 0, width, height].join(" "),
        // A small one is drawn larger, and a large one shrinks a little before it scrolls.
        style: `width: clamp(${String(0.7 * width)}px, 100%, ${String((rows > 8 ? 1 : 1.35) * width)}px)`,
        role: "img",
        "aria-label": "The links of the matrix. The sentence above says what has changed.",
      },
      ...range(rows).map((option) => this.#rowLabel(option, width)),
      ...nodes.flatMap((node) =>
        [up, down, left, right].flatMap((side) => this.#pointer(node, side)),
      ),
      ...nodes.map((node) => this.#box(node)),
    );
  }

  #next(node: number, side: number): number {
    return this.frame.pointers[4 * node + side] ?? node;
  }

  #isHead(node: number): boolean {
    return node <= this.matrix.names.length;
  }

  #isOut(node: number): boolean {
    return this.#isHead(node) ? this.frame.covered.includes(node) : !this.#listed.has(node);
  }

  #center(node: number): Point {
    const column = (this.matrix.items[node] ?? -1) + 1;
    return {
      x: column === 0 ? margin - 24 : margin + column * this.#columnStep - 18,
      y: top + ((this.matrix.options[node] ?? -1) + 1) * rowStep,
    };
  }

  #halfWidth(node: number): number {
    return node === 0 ? 18 : this.#isHead(node) ? this.#columnStep / 2 - 13 : half;
  }

  #rowLabel(option: number, width: number): SVGElement {
    const y = top + (option + 1) * rowStep;
    const isTaken = this.frame.taken.includes(option);
    const band = svg("rect", {
      class: "band",
      x: 1,
      y: y - 17,
      width: width - 2,
      height: 34,
      rx: 6,
    });
    return svg(
      "g",
      { class: "label" },
      ...(isTaken ? [band] : []),
      svg("text", { x: 36, y: y + 4 }, `${isTaken ? "✓ " : ""}option ${String(option)}`),
    );
  }

  /** A pointer that wraps round its ring is a short stub. One that passes other places bows out. */
  #pointer(node: number, side: number): SVGElement[] {
    const target = this.#next(node, side);
    const isUpright = side <= down;
    if (target === node && (!isUpright || node === 0)) return [];
    const sign = side === down || side === right ? 1 : -1;
    const [from, to] = [this.#center(node), this.#center(target)];
    const distance = isUpright ? to.y - from.y : to.x - from.x;
    // `along` goes the way of the pointer, and `aside` to its own side of the line.
    const at = (along: number, aside: number): Point =>
      isUpright
        ? { x: from.x + sign * aside, y: from.y + sign * along }
        : { x: from.x + sign * along, y: from.y - sign * aside };
    const reach = (of: number) => (isUpright ? half : this.#halfWidth(of));
    const isKept = this.#isOut(node) && isUpright !== this.#isHead(node);
    const isFocus =
      node === this.frame.node &&
      isUpright !== this.#isHead(node) &&
      this.frame.kind !== "choice" &&
      this.frame.kind !== "dead end";
    const style = `${isKept ? "kept" : ""} ${isFocus ? "focus" : ""}`;
    const aside = isKept ? 9 : 4;
    if (sign * distance <= 0)
      return [
        arrow(
          at(reach(node), aside),
          at(reach(node) + 5, aside),
          at(reach(node) + 12, aside),
          `wraps ${style}`,
        ),
      ];
    const length = Math.abs(distance);
    const passed = range(this.matrix.items.length).some((other) => {
      const point = this.#center(other);
      const along = sign * (isUpright ? point.y - from.y : point.x - from.x);
      return (
        this.matrix.items[other] !== -1 &&
        (isUpright ? point.x === from.x : point.y === from.y) &&
        along > 0 &&
        along < length
      );
    });
    return [
      arrow(
        at(reach(node), aside),
        at(length / 2, passed ? (isUpright || this.#isHead(node) ? 42 : 26) : aside),
        at(length - reach(target), aside),
        style,
      ),
    ];
  }

  #box(node: number): SVGElement {
    const { x, y } = this.#center(node);
    const wide = this.#halfWidth(node);
    const name =
      node === 0
        ? "root"
        : this.#isHead(node)
          ? (this.matrix.names[node - 1] ?? "")
          : (this.matrix.notes[node] ?? "");
    const room = this.#isHead(node) ? 10 : 2;
    const style = `node ${this.#isHead(node) ? "head" : ""} ${this.#isOut(node) ? "out" : ""} ${node === this.frame.node ? "focus" : ""}`;
    return svg(
      "g",
      { class: style },
      svg("title", {}, name),
      svg("rect", { x: x - wide, y: y - half, width: 2 * wide, height: 2 * half, rx: 4 }),
      svg("text", { x, y: y + 4 }, name.length > room ? `${name.slice(0, room - 1)}…` : name),
    );
  }
}

export function matrixPicture(matrix: Matrix, frame: LinksFrame): SVGElement {
  return new Picture(matrix, frame).draw();
}
