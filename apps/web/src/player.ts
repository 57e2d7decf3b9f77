// The buttons that move one or more searches together.
import { button, html, numberText, onFailure } from "./dom.js";
import type { Frame, Kind } from "./frames.js";
import type { Solver } from "./solver.js";

const speeds = [1, 4, 20, 1000, 100_000];
/** At higher speeds it passes over steps. */
const mostFramesASecond = 25;

interface Movable {
  readonly solver: Solver;
  readonly index: number;
  readonly hasEnded: boolean;
  open(input: string, index: number): Promise<void>;
  goTo(index: number, stride?: number): Promise<void>;
  seek(kind: Kind): Promise<void>;
}

interface Listener {
  /** The tracks have come to rest, or have played for another second. */
  onPlace(): void;
  onFailure(message: string): void;
}

export class Player {
  readonly #play = button("Play", () => {
    if (this.#isPlaying) this.pause();
    else this.#start(() => this.#keepPlaying());
  });
  readonly #stop = button("Stop", () => {
    this.stop();
    this.#status.textContent = "Stopped.";
  });
  readonly #speed = html(
    "select",
    {},
    ...speeds.map((speed) => html("option", { value: speed }, numberText(speed))),
  );
  readonly #status = html("span", { role: "status" });
  #isPlaying = false;
  /** Moves wait for each other. One that was asked for before the last `stop` is dropped. */
  #moves: Promise<void> = Promise.resolve();
  #stops = 0;

  constructor(
    readonly parent: HTMLElement,
    readonly tracks: Movable[],
    jumps: [label: string, kind: Kind][],
    readonly listener: Listener,
  ) {
    const mover = (label: string, move: (track: Movable) => Promise<void>) =>
      button(label, () => {
        this.#start(() => this.#moveAll(move));
      });
    this.#speed.value = "4";
    this.#play.className = "main";
    parent.append(
      html(
        "div",
        { class: "row" },
        mover("Restart", (track) => track.goTo(0)),
        mover("Back", (track) => track.goTo(Math.max(track.index - 1, 0))),
        this.#play,
        mover("Forward", (track) => track.goTo(track.index + 1)),
        html("label", {}, "Steps a second ", this.#speed),
      ),
      html(
        "div",
        { class: "row" },
        ...jumps.map(([label, kind]) => mover(`Next ${label}`, (track) => track.seek(kind))),
        mover("To the end", (track) => track.seek("end")),
        this.#stop,
        this.#status,
      ),
    );
    for (const track of tracks)
      track.solver.onProgress = (line) => (this.#status.textContent = `Searching: ${line}`);
  }

  open(input: string, indices: number[]): void {
    this.stop();
    this.#start(() =>
      this.#moveAll((track) => track.open(input, indices[this.tracks.indexOf(track)] ?? 0)),
    );
  }

  pause(): void {
    this.#setPlaying(false);
  }

  stop(): void {
    this.#stops++;
    this.pause();
    for (const track of this.tracks) track.solver.stop();
  }

  #setPlaying(isPlaying: boolean): void {
    this.#isPlaying = isPlaying;
    this.#play.textContent = isPlaying ? "Pause" : "Play";
    // A screen reader could not keep up.
    for (const sentence of this.parent.closest("section")?.querySelectorAll(".why") ?? [])
      sentence.ariaLive = isPlaying ? "off" : "polite";
  }

  #start(move: () => Promise<void>): void {
    this.pause();
    const stops = this.#stops;
    this.#moves = this.#moves.then(async () => {
      if (stops !== this.#stops) return;
      this.#stop.disabled = false;
      this.#status.textContent = "";
      try {
        await move();
        this.#status.textContent = "";
        this.listener.onPlace();
      } catch (error) {
        onFailure((message) => {
          this.listener.onFailure(message);
        })(error);
      }
      this.pause();
      this.#stop.disabled = true;
    });
  }

  async #moveAll(move: (track: Movable) => Promise<void>): Promise<void> {
    await Promise.all(this.tracks.map(move));
  }

  async #keepPlaying(): Promise<void> {
    if (this.tracks.every((track) => track.hasEnded)) await this.#moveAll((track) => track.goTo(0));
    this.#setPlaying(true);
    let told = performance.now();
    for (let due = 0; this.#isPlaying && this.tracks.some((track) => !track.hasEnded);) {
      const now = await new Promise<number>(requestAnimationFrame);
      if (now < due || this.#play.textContent !== "Pause") continue;
      const speed = Number(this.#speed.value);
      const stride = Math.ceil(speed / mostFramesASecond);
      due = Math.max(due, now - 20) + (1000 * stride) / speed;
      await this.#moveAll((track) => track.goTo(track.index + stride, stride));
      this.#status.textContent = "";
      if (now - told < 1000) continue;
      told = now;
      this.listener.onPlace();
    }
  }
}

/** The sentence and the counters of a frame. */
export function showStep(
  why: HTMLElement,
  counters: HTMLElement,
  frame: Frame,
  words: { nodes: string; covers: string },
): void {
  why.textContent =
    frame.kind === "limit"
      ? "This page shows only the first 10,000,000 steps of a search, and this one has more."
      : frame.why;
  why.dataset.trace = frame.trace ?? "";
  const counts: [string, number][] = [
    ["Step", frame.index],
    ["Depth", frame.depth],
    [words.nodes, frame.guesses + frame.forcedMoves],
    ["Guesses", frame.guesses],
    ["Dead ends", frame.deadEnds],
    [words.covers, frame.covers],
  ];
  counters.replaceChildren(
    ...counts.map(([name, count]) =>
      html("div", {}, html("dt", {}, name), html("dd", {}, numberText(count))),
    ),
  );
}
