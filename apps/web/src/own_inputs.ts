// The kinds of input that the page solves: what the program is asked about each, and an example.
import type { State } from "./state.js";

export interface Action {
  label: string;
  /** The words before the files. */
  command: string;
  /** The flag that draws it, and the file. */
  drawing?: [string, string];
}

export interface InputKind {
  /** What stands above the first text area, and what errors call that. */
  label: string;
  fileName: string;
  answerName: string;
  actions: Record<string, Action>;
  example: Pick<State, "input" | "second" | "rules">;
}

const picture: [string, string] = ["--svg", "picture.svg"];
const page: [string, string] = ["--page", "plan.html"];

const problem: InputKind = {
  label: "The problem: a line of items, and then a line for each option, with any cost after a bar",
  fileName: "problem",
  answerName: "answer.txt",
  actions: {
    solve: { label: "Find a solution", command: "solve --why" },
    tree: {
      label: "Find a solution, and draw the search",
      command: "solve",
      drawing: ["--tree", "tree.svg"],
    },
    count: { label: "Count the solutions", command: "count" },
    least: { label: "Find the cheapest", command: "best" },
    most: { label: "Find the dearest", command: "best --maximize" },
  },
  example: {
    input: "early late night\nearly late |5\nlate night |4\nnight |3\nearly |2\n",
    second: "",
    rules: "",
  },
};

const sudoku: InputKind = {
  label:
    "The puzzle: its rows, a line of its cells, a killer, or f-puzzles JSON or a link that holds it",
  fileName: "puzzle",
  answerName: "answer.txt",
  actions: {
    solve: { label: "Find a solution", command: "sudoku solve --why", drawing: picture },
    count: { label: "Count the solutions", command: "sudoku count" },
    most: { label: "Find the best target score", command: "score", drawing: picture },
    least: { label: "Find the worst target score", command: "score --minimize", drawing: picture },
  },
  example: { input: "1 2 . 4\n. 4 1 .\n. 1 4 3\n4 . . .\n", second: "", rules: "" },
};

const table: InputKind = {
  label: "The table, as CSV or pasted from a spreadsheet: a row for each thing that may be chosen",
  fileName: "table",
  answerName: "plan.csv",
  actions: {
    solve: {
      label: "Find a plan, the cheapest if there are costs",
      command: "plan",
      drawing: page,
    },
    count: { label: "Count the plans", command: "plan --count" },
    most: { label: "Find the dearest plan", command: "plan --maximize", drawing: page },
  },
  example: {
    input:
      "person,shift,cost\nAda,early,1\nAda,late,3\nBo,early,2\nBo,late,2\nCy,early,4\nCy,late,1\n",
    second: "",
    rules: "each shift: count = 1\neach person: count <= 1\n",
  },
};

export function inputKind(name: string): InputKind {
  return name === "sudoku" ? sudoku : name === "table" ? table : problem;
}
