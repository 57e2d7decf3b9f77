import { byId, html, numberText } from "./dom.js";
import { state, update, type Key } from "./state.js";

/** A text area for one file of the program's input. It can open a file, and mark a line. */
export class Editor {
  readonly #area: HTMLTextAreaElement;
  readonly #note = html("p", { class: "error", role: "alert" });

  /** Errors name the text `fileName`, and it may have `most` characters. */
  constructor(
    readonly key: Key,
    readonly fileName: string,
    readonly most: number,
    onChange: () => void,
  ) {
    this.#area = byId(`${key}-text`, HTMLTextAreaElement);
    const picker = html("input", { type: "file" });
    this.#area.after(this.#note, html("label", { class: "picker" }, "Or open a file ", picker));
    const take = (text: string) => {
      if (this.#refuses(text.length)) return;
      update({ [key]: text });
      this.show();
      onChange();
    };
    this.#area.addEventListener("input", () => {
      take(this.#area.value);
    });
    picker.addEventListener("change", () => {
      const file = picker.files?.[0];
      if (file && !this.#refuses(file.size)) this.#open(file, take);
      picker.value = "";
    });
  }

  /** Whether the text in sight is the state's, which it is not while it is too long. */
  get isTaken(): boolean {
    return !this.#refuses(Math.max(this.#area.value.length, state[this.key].length));
  }

  show(): void {
    if (this.#area.value !== state[this.key]) this.#area.value = state[this.key];
    this.markFault("");
  }

  /** Marks the first line of this file that the errors name, and clears any earlier mark. */
  markFault(errors: string): void {
    const line = Number(
      new RegExp(`^(?:dlx: )?${this.fileName}:(\\d+):`, "m").exec(errors)?.[1] ?? 0,
    );
    const text = this.#area.value.split("\n")[line - 1];
    this.#area.ariaInvalid = String(text !== undefined);
    this.#area.style.setProperty("--line", String(line - 1));
    this.#note.replaceChildren();
    if (text === undefined) return;
    this.#note.append(`Line ${String(line)}: `, html("mark", {}, text.slice(0, 200)));
    this.#area.scrollTop = (line - 3) * parseFloat(getComputedStyle(this.#area).lineHeight);
  }

  #refuses(size: number): boolean {
    if (size > this.most)
      this.#note.textContent = `This is longer than the ${numberText(this.most)} characters that the page takes here. The program itself takes far more.`;
    return size > this.most;
  }

  #open(file: File, take: (text: string) => void): void {
    const reader = new FileReader();
    reader.addEventListener("loadend", () => {
      const text = reader.result;
      if (typeof text === "string" && !text.includes("\uFFFD") && !text.includes("\0"))
        take(text.replace(/\r\n?/g, "\n"));
      else
        this.#note.textContent = `${file.name} cannot be read as text. Save it as UTF-8, or as "CSV UTF-8" from a spreadsheet.`;
    });
    reader.readAsText(file);
  }
}
