// The state of a search after one of its steps, as core/film.hpp makes it.

export type Method = "links" | "bitmask" | "matrix";

export type Kind =
  | "start"
  | "choice"
  | "guess"
  | "forced"
  | "dead end"
  | "solution"
  | "cover"
  | "uncover"
  | "unlink"
  | "relink"
  | "end"
  | "limit";

export interface FrameQuery {
  method: Method;
  input: string;
  first: number;
  stride: number;
  count: number;
  /** If given, the frames begin only at a step of this kind. */
  until?: Kind;
}

export interface Frame {
  index: number;
  kind: Kind;
  why: string;
  /** The line that `--trace` writes for it. */
  trace?: string;
  depth: number;
  guesses: number;
  forcedMoves: number;
  deadEnds: number;
  covers: number;
}

export interface GridFrame extends Frame {
  digits: string;
  item?: number;
  cell?: number;
  /** By item, with -1 for one that is met. */
  sizes?: number[];
  /** The rows, the columns and the boxes. */
  masks?: number[];
}

export interface LinksFrame extends Frame {
  node?: number;
  /** Up, down, left and right, for each node. */
  pointers: number[];
  /** Heads. */
  covered: number[];
  /** Options. */
  taken: number[];
}

export interface Reel<F extends Frame> {
  frames: F[];
}

/** The lists are by node, with -1 for none. Node `i + 1` is the head of item `i`. */
export interface Matrix {
  names: string[];
  items: number[];
  options: number[];
  notes: string[];
  mostTreeNodes: number;
}

export interface TreeNode {
  index: number;
  kind: Kind;
  depth: number;
  option?: number;
}

export interface LinksReel extends Reel<LinksFrame> {
  matrix: Matrix;
  tree: TreeNode[];
}
