// Shows one view at a time. A view is made when it is first shown.
import { CompareView } from "./compare.js";
import { place } from "./dom.js";
import { LinksView } from "./links.js";
import { OwnView } from "./own.js";
import { restore, update, viewName, type ViewName } from "./state.js";
import { TargetView } from "./target.js";

interface View {
  /** Makes it show the state. */
  enter(): void;
  leave?(): void;
}

const makers: Record<ViewName, new () => View> = {
  target: TargetView,
  compare: CompareView,
  links: LinksView,
  own: OwnView,
};
const views = new Map<ViewName, View>();

function show(): void {
  for (const view of views.values()) view.leave?.();
  restore();
  const name = viewName();
  for (const link of document.querySelectorAll<HTMLAnchorElement>("nav a")) {
    const isShown = link.hash === `#view=${name}`;
    link.ariaCurrent = isShown ? "page" : null;
    if (isShown) document.title = `${link.text} · dlx`;
  }
  for (const other of Object.keys(makers)) place(other).hidden = other !== name;
  const view = views.get(name) ?? new makers[name]();
  views.set(name, view);
  update({});
  view.enter();
}

addEventListener("hashchange", show);
addEventListener("pagehide", () => views.get(viewName())?.leave?.());
show();
