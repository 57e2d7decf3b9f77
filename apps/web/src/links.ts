// The view in which the links of a small problem dance, one node at a time.
import { button, onFailure, place } from "./dom.js";
import { Editor } from "./editor.js";
import type { LinksFrame, LinksReel } from "./frames.js";
import { matrixPicture } from "./matrix_picture.js";
import { Player, showStep } from "./player.js";
import { Solver } from "./solver.js";
import { defaults, state, update } from "./state.js";
import { Track } from "./track.js";
import { treePicture } from "./tree_picture.js";

const commandsOfExamples = {
  "4 queens": "queens 4 --emit",
  "Dominoes on 2x4": "tile --board 2x4 --pieces dominoes --copies any --emit",
};
const pauseInTyping = 300;

/** Scrolls a large picture to what this step is about, but never the page. */
function keepInSight(picture: HTMLElement): void {
  const focus = picture.querySelector(".focus:not(.pointer)")?.getBoundingClientRect();
  const frame = picture.getBoundingClientRect();
  if (!focus) return;
  if (focus.left < frame.left || focus.right > frame.right)
    picture.scrollLeft += focus.x - frame.x - frame.width / 2;
  if (focus.top < frame.top || focus.bottom > frame.bottom)
    picture.scrollTop += focus.y - frame.y - frame.height / 2;
}

function draw(frame: LinksFrame, { matrix, tree }: LinksReel): void {
  place("dance").hidden = false;
  showStep(place("matrix-why"), place("matrix-counters"), frame, {
    nodes: "Moves",
    covers: "Solutions",
  });
  place("matrix-picture").replaceChildren(matrixPicture(matrix, frame));
  place("dance").style.setProperty("--width", `${String(70 * matrix.names.length + 200)}px`);
  keepInSight(place("matrix-picture"));
  const grown = tree.filter((node) => node.index <= frame.index);
  place("tree-picture").replaceChildren(treePicture(grown.slice(0, matrix.mostTreeNodes)));
  keepInSight(place("tree-picture"));
  place("tree-note").textContent =
    grown.length > matrix.mostTreeNodes
      ? `The tree is too large to draw, so these are its first ${String(matrix.mostTreeNodes)} nodes.`
      : "";
}

export class LinksView {
  readonly #track = new Track("matrix", draw);
  readonly #editor = new Editor("matrix", "problem", 20_000, () => {
    update({ matrixStep: "0" });
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.enter();
    }, pauseInTyping);
  });
  readonly #player = new Player(
    place("matrix-player"),
    [this.#track],
    [
      ["guess", "guess"],
      ["dead end", "dead end"],
      ["solution", "solution"],
    ],
    {
      onPlace: () => {
        if (state.view === "links") update({ matrixStep: String(this.#track.index) });
      },
      onFailure: (message) => {
        this.#fail(message);
      },
    },
  );
  #timer: number | undefined;

  constructor() {
    const writer = new Solver();
    const open = (matrix: string) => {
      update({ matrix, matrixStep: "0" });
      this.enter();
    };
    place("matrix-examples").append(
      button("Five options", () => {
        open(defaults.matrix);
      }),
      ...Object.entries(commandsOfExamples).map(([label, command]) =>
        button(label, () => {
          writer
            .run({ words: command.split(" "), files: {} })
            .then(({ output }) => {
              open(output);
            })
            .catch(
              onFailure((message) => {
                this.#fail(message);
              }),
            );
        }),
      ),
    );
  }

  enter(): void {
    place("matrix-error").textContent = "";
    this.#editor.show();
    if (this.#editor.isTaken) this.#player.open(state.matrix, [Number(state.matrixStep)]);
  }

  leave(): void {
    this.#player.stop();
  }

  #fail(message: string): void {
    place("dance").hidden = true;
    place("matrix-error").textContent = message;
    this.#editor.markFault(message);
  }
}
