// What the page and a worker say to each other. A worker does one job at a time.
import type { FrameQuery } from "./frames.js";

export interface Command {
  words: string[];
  /** The text of each, by name. */
  files: Record<string, string>;
  /** A file that it may write. */
  drawing?: string;
}

export interface Outcome {
  exit: number;
  output: string;
  errors: string;
  drawing?: string;
  milliseconds: number;
}

export type Job = { command: Command } | { query: FrameQuery };

export type Report =
  | { progress: string }
  | { result: unknown }
  /** With `isFatal`, the worker can do no more. */
  | { failure: string; isFatal: boolean };
