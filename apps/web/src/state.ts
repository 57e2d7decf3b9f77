// All that the user has entered. The tab's storage holds it for a reload, and the address holds the
// inputs of the view in sight, if they are small.

export const defaults = {
  view: "target",
  grid: "6..329...9..1..68.....4.1...........42.....95...........6.1.....54..8..6...562..1",
  linksStep: "0",
  bitmaskStep: "0",
  matrix: "a b c d\na b\nc d\na c\nb d\nb c\n",
  matrixStep: "0",
  kind: "problem",
  action: "solve",
  input: "",
  second: "",
  rules: "",
  flags: "",
  limit: "",
  result: "",
};

export type State = typeof defaults;
export type Key = keyof State;

export const keysOfViews = {
  target: ["grid"],
  compare: ["grid", "linksStep", "bitmaskStep"],
  links: ["matrix", "matrixStep"],
  own: ["kind", "action", "input", "second", "rules", "flags", "limit"],
} satisfies Record<string, Key[]>;
export type ViewName = keyof typeof keysOfViews;

const longestAddress = 8000;

export const state: State = { ...defaults };

export function viewName(): ViewName {
  return Object.hasOwn(keysOfViews, state.view) ? (state.view as ViewName) : "target";
}

function stored(): Partial<State> {
  try {
    return JSON.parse(sessionStorage.getItem("dlx") ?? "{}") as Partial<State>;
  } catch {
    return {};
  }
}

/** The address has the last word. It says "stored" if the inputs were too long for it. */
export function restore(): void {
  Object.assign(state, stored());
  const address = new URLSearchParams(location.hash.slice(1));
  state.view = address.get("view") ?? state.view;
  if (address.size <= 1 || address.has("stored")) return;
  for (const key of keysOfViews[viewName()]) {
    const value = address.get(key) ?? defaults[key];
    if (value !== state[key] && viewName() === "own") state.result = "";
    if (value !== state[key] && key === "grid") state.linksStep = state.bitmaskStep = "0";
    state[key] = value;
  }
}

export function update(changes: Partial<State>): void {
  Object.assign(state, changes);
  const address = new URLSearchParams([
    ["view", viewName()],
    ...keysOfViews[viewName()].map((key) => [key, state[key]]),
  ]).toString();
  const fits = address.length <= longestAddress;
  let note = fits
    ? ""
    : "This input is too long for the address, so the address does not share it.";
  try {
    sessionStorage.setItem("dlx", JSON.stringify(state));
    history.replaceState(null, "", fits ? `#${address}` : `#view=${viewName()}&stored`);
  } catch {
    note = "This browser has not stored your last change, so a reload may lose it.";
  }
  const footer = document.getElementById("address-note");
  if (footer) footer.textContent = note;
}
