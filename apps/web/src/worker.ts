// Runs the program, away from the page's own thread.
import load, { type Program } from "./dlx.js";
import type { FrameQuery } from "./frames.js";
import type { Command, Job, Outcome, Report } from "./messages.js";
import * as unicode from "./unicode.js";

const mostOutputBytes = 2_000_000;
/** The lines of `--progress`, and those of a search for frames. */
const progressLine = / after .*, \d+ nodes$|^\d+ steps$/;

let output: number[] = [];
let errors: number[] = [];
let lineStart = 0;

function report(message: Report): void {
  postMessage(message);
}

function decode(bytes: number[]): string {
  return new TextDecoder().decode(new Uint8Array(bytes));
}

function keep(bytes: number[], byte: number): void {
  if (bytes.push(byte) <= mostOutputBytes) return;
  // An exception could be taken for a failed write, so the page is asked to end this worker.
  if (bytes.length === mostOutputBytes + 1)
    report({
      failure:
        "The answer is longer than the 2 MB that this page can show. Ask for less, or use the program.",
      isFatal: true,
    });
  bytes.length = mostOutputBytes + 1;
}

function keepError(byte: number): void {
  keep(errors, byte);
  if (byte !== 10) return;
  const line = decode(errors.slice(lineStart, -1));
  if (progressLine.test(line)) {
    report({ progress: line });
    errors.length = lineStart;
  }
  lineStart = errors.length;
}

function run(program: Program, { words, files, drawing }: Command): Outcome {
  const { FS } = program;
  output = [];
  errors = [];
  lineStart = 0;
  for (const [name, text] of Object.entries(files)) FS.writeFile(name, text);
  const began = performance.now();
  const exit = program.callMain([...words]);
  const outcome: Outcome = {
    exit,
    milliseconds: performance.now() - began,
    output: decode(output),
    errors: decode(errors),
  };
  if (drawing !== undefined && FS.analyzePath(drawing).exists) {
    outcome.drawing = FS.readFile(drawing, { encoding: "utf8" });
    FS.unlink(drawing);
  }
  for (const name of Object.keys(files)) FS.unlink(name);
  return outcome;
}

function film(
  program: Program,
  { method, input, first, stride, count, until }: FrameQuery,
): Report {
  const types = ["string", "string", "number", "number", "number", "string"];
  const text = program.ccall("dlx_frames", "string", types, [
    method,
    input,
    first,
    stride,
    count,
    until ?? "",
  ]);
  const result = JSON.parse(text) as { error?: string };
  return result.error === undefined ? { result } : { failure: result.error, isFatal: false };
}

const loading = load({
  unicode: { ...unicode },
  preRun: ({ FS }) => {
    FS.init(
      () => null,
      (byte) => {
        keep(output, byte);
      },
      keepError,
    );
  },
});

addEventListener("message", ({ data: job }: MessageEvent<Job>) => {
  loading
    .then((program) => {
      report("command" in job ? { result: run(program, job.command) } : film(program, job.query));
    })
    .catch((error: unknown) => {
      report({
        failure: `The solver could not go on in this browser: ${String(error)}`,
        isFatal: true,
      });
    });
});
