// The search tree so far. A circle is an option that was tried, and under it stands how that ended.
import { svg } from "./dom.js";
import type { TreeNode } from "./frames.js";

const columnStep = 34;
const rowStep = 42;

export function treePicture(nodes: TreeNode[]): SVGElement {
  const point = (column: number, level: number) => ({
    x: 20 + column * columnStep,
    y: 18 + level * rowStep,
  });
  const path = [point(0, 0)];
  const lines: SVGElement[] = [];
  const marks = [svg("circle", { class: "root", cx: 20, cy: 18, r: 5 })];
  let column = 0;
  let deepest = 0;
  for (const node of nodes) {
    // A node that follows a step back starts a new column.
    if (path.length > node.depth + 1) column++;
    path.length = node.depth + 1;
    const parent = path[node.depth] ?? point(0, 0);
    const { x, y } = point(column, node.depth + 1);
    path.push({ x, y });
    deepest = Math.max(deepest, node.depth + 1);
    const isEnd = node.kind === "dead end" || node.kind === "solution";
    const label =
      node.kind === "dead end" ? "✗" : node.kind === "solution" ? "✓" : String(node.option ?? "–");
    lines.push(
      svg("path", {
        class: node.kind === "guess" ? "guess" : "",
        d: ["M", parent.x, parent.y, "H", x, "V", y - 12].join(" "),
      }),
    );
    marks.push(
      svg(
        "g",
        { class: `${isEnd ? "end" : ""} ${node === nodes.at(-1) ? "focus" : ""}` },
        svg("circle", { cx: x, cy: y, r: 12 }),
        svg("text", { x, y: y + 4 }, label),
      ),
    );
  }
  const corner = point(column, deepest);
  const label = `The search tree, with ${String(nodes.filter((node) => node.kind === "guess" || node.kind === "forced").length)} nodes so far`;
  return svg(
    "svg",
    { width: corner.x + 20, height: corner.y + 18, role: "img", "aria-label": label },
    ...lines,
    ...marks,
  );
}
