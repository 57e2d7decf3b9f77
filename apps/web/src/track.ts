import type { Frame, FrameQuery, Kind, Method, Reel } from "./frames.js";
import { Solver } from "./solver.js";

const framesAtOnce = 300;

export function isLast(frame: Frame): boolean {
  return frame.kind === "end" || frame.kind === "limit";
}

/** A place in one search. It holds only the frames near that place, however long the search is. */
export class Track<F extends Frame, R extends Reel<F> = Reel<F>> {
  readonly solver = new Solver();
  frame: F | undefined;
  #reel: R | undefined;
  #input = "";

  constructor(
    readonly method: Method,
    readonly draw: (frame: F, reel: R) => void,
  ) {}

  get index(): number {
    return this.frame?.index ?? 0;
  }

  get hasEnded(): boolean {
    return this.frame === undefined || isLast(this.frame);
  }

  open(input: string, index: number): Promise<void> {
    this.#input = input;
    this.frame = this.#reel = undefined;
    return this.goTo(Number.isInteger(index) && index > 0 ? Math.min(index, 2 ** 30) : 0);
  }

  /** It shows the last frame if the search has fewer steps. `stride` is how far the next move may go. */
  async goTo(index: number, stride = 1): Promise<void> {
    const isThere = (frame: F) => frame.index === index || (frame.index < index && isLast(frame));
    if (!this.#reel?.frames.some(isThere)) {
      const first = index < this.index ? Math.max(index - framesAtOnce + 1, 0) : index;
      await this.#fetch({ first, stride: first < index ? 1 : stride });
    }
    this.#show(this.#reel?.frames.find(isThere));
  }

  /** To the next step of that kind, or else to the last. */
  async seek(kind: Kind): Promise<void> {
    if (this.hasEnded) return;
    const frames = this.#reel?.frames ?? [];
    const later = frames.filter((frame) => frame.index > this.index);
    const next = later.find((frame) => frame.kind === kind || isLast(frame));
    const hasNoGap = next !== undefined && later.indexOf(next) + 1 === next.index - this.index;
    if (!hasNoGap) await this.#fetch({ first: this.index + 1, stride: 1, until: kind });
    this.#show(hasNoGap ? next : this.#reel?.frames[0]);
  }

  async #fetch(where: Pick<FrameQuery, "first" | "stride" | "until">): Promise<void> {
    this.#reel = (await this.solver.film({
      method: this.method,
      input: this.#input,
      count: framesAtOnce,
      ...where,
    })) as R;
  }

  #show(frame: F | undefined): void {
    if (!frame || !this.#reel) return;
    this.frame = frame;
    this.draw(frame, this.#reel);
  }
}
