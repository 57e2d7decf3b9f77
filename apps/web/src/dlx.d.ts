// The module that Emscripten makes of the program.
export interface Program {
  callMain(words: string[]): number;
  ccall(name: "dlx_frames", result: "string", types: string[], values: (string | number)[]): string;
  FS: {
    init(input: () => null, output: (byte: number) => void, errors: (byte: number) => void): void;
    writeFile(name: string, text: string): void;
    readFile(name: string, options: { encoding: "utf8" }): string;
    analyzePath(name: string): { exists: boolean };
    unlink(name: string): void;
  };
}

export default function load(options: {
  preRun: (program: Program) => void;
  unicode: Record<string, (text: string) => string>;
}): Promise<Program>;
