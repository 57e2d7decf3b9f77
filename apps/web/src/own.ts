// The view in which the program is run on the user's own input.
import { byId, html, onFailure, place } from "./dom.js";
import { Editor } from "./editor.js";
import type { Command, Outcome } from "./messages.js";
import { inputKind, type Action } from "./own_inputs.js";
import { Solver } from "./solver.js";
import { state, update } from "./state.js";

const longestInput = 1_000_000;
const longestKeptResult = 500_000;
const wordsForExits = [
  "Done",
  "There is no solution",
  "The input was refused",
  "Stopped at a limit",
];

interface Result extends Outcome {
  answerName: string;
  drawingName?: string;
}

function chosenAction(): Action | undefined {
  return new Map(Object.entries(inputKind(state.kind).actions)).get(state.action);
}

function commandOf({ command, drawing }: Action): Command {
  const files = { [inputKind(state.kind).fileName]: state.input };
  if (state.kind === "table" && state.second.trim() !== "") files.second = state.second;
  const flags = state.flags.split(/\s+/).filter(Boolean);
  // The program refuses --why beside these.
  const lists = flags.some((flag) => /^--(all|limit|up-to-symmetry)/.test(flag));
  const words = [
    ...command.split(" ").filter((word) => !lists || word !== "--why"),
    ...Object.keys(files),
    "--progress",
    ...(drawing ?? []),
  ];
  if (state.kind === "table" && state.rules.trim() !== "") {
    files.rules = state.rules;
    words.push("--rules", "rules");
  }
  if (state.limit !== "") words.push("--time-limit", state.limit);
  return { words: [...words, ...flags], files, drawing: drawing?.[1] };
}

export class OwnView {
  readonly #solver = new Solver();
  readonly #status = place("own-status");
  readonly #stop = byId("own-stop", HTMLButtonElement);
  readonly #fields = {
    kind: byId("own-kind", HTMLSelectElement),
    action: byId("own-action", HTMLSelectElement),
    limit: byId("own-limit", HTMLSelectElement),
    flags: byId("own-flags", HTMLInputElement),
  };
  readonly #editors = [
    new Editor("input", "(?:problem|puzzle|table)", longestInput, () => {
      this.#outdate();
    }),
    new Editor("second", "second", longestInput, () => {
      this.#outdate();
    }),
    new Editor("rules", "rules", longestInput / 10, () => {
      this.#outdate();
    }),
  ];
  #addresses: string[] = [];

  constructor() {
    for (const [key, field] of Object.entries(this.#fields)) {
      field.addEventListener("input", () => {
        update({ [key]: field.value });
        if (key === "kind") this.#showKind();
      });
    }
    place("own-example").addEventListener("click", () => {
      const { example } = inputKind(state.kind);
      const isOwn =
        state.input.trim() !== "" &&
        ["problem", "sudoku", "table"].every(
          (kind) => inputKind(kind).example.input !== state.input,
        );
      if (isOwn && !confirm("Put the example in place of your input?")) return;
      update({ ...example, result: "" });
      this.enter();
    });
    place("own-form").addEventListener("submit", (event) => {
      event.preventDefault();
      this.#run();
    });
    this.#stop.addEventListener("click", () => {
      this.#solver.stop();
      this.#stop.disabled = true;
      this.#status.textContent =
        "Stopped. With a time limit, a search gives the best that it has found so far.";
    });
    this.#solver.onProgress = (line) => (this.#status.textContent = `Searching: ${line}`);
  }

  enter(): void {
    this.#fields.kind.value = state.kind;
    this.#fields.limit.value = state.limit;
    this.#fields.flags.value = state.flags;
    this.#showKind();
    for (const editor of this.#editors) editor.show();
    if (this.#stop.disabled)
      this.#show(state.result === "" ? undefined : (JSON.parse(state.result) as Result));
  }

  #showKind(): void {
    const { label, actions } = inputKind(state.kind);
    if (!chosenAction()) update({ action: "solve" });
    place("input-label").textContent = label;
    place("table-inputs").hidden = state.kind !== "table";
    this.#fields.action.replaceChildren(
      ...Object.entries(actions).map(([value, action]) => html("option", { value }, action.label)),
    );
    this.#fields.action.value = state.action;
  }

  #outdate(): void {
    this.#solver.stop();
    this.#stop.disabled = true;
    update({ result: "" });
    if (!place("own-result").hidden)
      this.#status.textContent = "The input has changed since this result.";
    else this.#status.textContent = "";
  }

  #run(): void {
    const action = chosenAction();
    if (!action || !this.#editors.every((editor) => editor.isTaken)) return;
    const { answerName } = inputKind(state.kind);
    this.#show(undefined);
    this.#status.textContent = "Searching…";
    this.#stop.disabled = false;
    const end = (outcome: Outcome) => {
      const result: Result = { ...outcome, answerName, drawingName: action.drawing?.[1] };
      const text = JSON.stringify(result);
      this.#stop.disabled = true;
      update({ result: text.length <= longestKeptResult ? text : "" });
      this.#show(result);
    };
    this.#solver
      .run(commandOf(action))
      .then(end)
      .catch(
        onFailure((errors) => {
          end({ exit: 3, output: "", errors, milliseconds: NaN });
        }),
      );
  }

  #show(result: Result | undefined): void {
    for (const address of this.#addresses.splice(0)) URL.revokeObjectURL(address);
    for (const editor of this.#editors) editor.markFault(result?.exit === 2 ? result.errors : "");
    place("own-result").hidden = !result;
    this.#status.textContent = "";
    if (!result) return;
    const { exit, output, errors, drawing, drawingName = "", milliseconds } = result;
    const time =
      Number.isFinite(milliseconds) && exit !== 2
        ? `, after ${(milliseconds / 1000).toFixed(3)} s`
        : "";
    this.#status.textContent = `${wordsForExits[exit] ?? "It failed"}${time}.`;
    place("own-output").textContent = output;
    place("own-errors").textContent = errors;
    place("own-errors").className = exit === 2 ? "error" : "";
    const saves =
      output === "" || exit === 2
        ? []
        : [this.#saveLink("Save the answer", result.answerName, output, "text/plain")];
    place("own-drawing").replaceChildren();
    if (drawing !== undefined) {
      const isPage = drawingName.endsWith(".html");
      const link = this.#saveLink(
        isPage ? "Save the page" : "Save the picture",
        drawingName,
        drawing,
        isPage ? "text/html" : "image/svg+xml",
      );
      saves.push(link);
      place("own-drawing").append(
        isPage
          ? html("iframe", {
              title: "The plan, as a page to print",
              sandbox: "allow-scripts",
              srcdoc: drawing,
            })
          : html("img", { alt: "The program's picture of the answer", src: link.href }),
      );
    }
    place("own-saves").replaceChildren(...saves);
  }

  #saveLink(label: string, name: string, text: string, type: string): HTMLAnchorElement {
    const href = URL.createObjectURL(new Blob([text], { type }));
    this.#addresses.push(href);
    return html("a", { href, download: name }, label);
  }
}
