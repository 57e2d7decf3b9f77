// Elements are made from text and other elements, and never from markup, so users' text stays text.
import { Stopped } from "./solver.js";

type Attributes = Record<string, string | number | undefined>;
type Child = Node | string;

function filled<E extends Element>(element: E, attributes: Attributes, children: Child[]): E {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined) element.setAttribute(name, String(value));
  }
  element.append(...children);
  return element;
}

export function html<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[K] {
  return filled(document.createElement(tag), attributes, children);
}

export function svg(
  tag: keyof SVGElementTagNameMap,
  attributes: Attributes = {},
  ...children: Child[]
): SVGElement {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export function byId<E extends HTMLElement>(id: string, type: new () => E): E {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`the page lacks #${id}`);
  return element;
}

export function place(id: string): HTMLElement {
  return byId(id, HTMLElement);
}

export function button(label: string, action: () => void): HTMLButtonElement {
  const element = html("button", { type: "button" }, label);
  element.addEventListener("click", action);
  return element;
}

export function range(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}

export function numberText(value: number): string {
  return value.toLocaleString("en", { maximumFractionDigits: 0 });
}

/** For the `catch` of a job. Being stopped is no failure. */
export function onFailure(show: (message: string) => void): (error: unknown) => void {
  return (error) => {
    if (!(error instanceof Stopped)) show(error instanceof Error ? error.message : String(error));
  };
}
