/** The dependency graphs: which effects can enable, disable or change which. */

import { rule } from "../dom/controls.js";
import { h } from "../dom/view.js";
import { capital, sentence } from "../dom/words.js";

/** @import { Graph, Listing } from "../types.js" */

/** @typedef {{x: number, y: number}} Point */

const BOX = { width: 168, height: 58 };
const LETTERS = 24;
const LINES = 3;
const LINE_HEIGHT = 15;
const BEND = 22;
const MARGIN = 14;

/** @param {Listing} listing */
export function graphsView({ graphs, trouble }) {
  if (graphs.length) return graphs.map(graphView);
  const none = "No graph was needed to order the replacement effects, triggers or continuous effects here.";
  return h("div.empty", {}, h("h3", {}, "No dependencies"), h("p", {}, trouble ? sentence(trouble) : none));
}

/** @param {Graph} graph */
function graphView(graph) {
  const { title, nodes, edges, parts } = graph;
  const distinct = new Map(edges.map((edge) => [[nodes[edge.from], edge.reason, nodes[edge.to]].join(), edge]));
  const sentences = [...distinct.values()].map(({ from, to, reason }) =>
    h(
      "li",
      {},
      h("strong", {}, nodes[from]),
      ` ${reason.replace(/result$/, "result of")} `,
      h("strong", {}, nodes[to]),
    ),
  );
  const apart =
    parts.length > 1 && "Effects in different frames cannot affect each other, so their order does not matter.";
  return h(
    "section.stack",
    {},
    h("h3", {}, capital(title), " ", rule(graph.rule)),
    h(
      "div.graph",
      {},
      (parts.length ? parts : [[...nodes.keys()]]).map((part) => picture(graph, part)),
    ),
    sentences.length > 0 && h("ul.edges", {}, sentences),
    apart && h("p.hint", {}, apart),
  );
}

/**
 * One connected part, with its effects in a ring.
 * @param {Graph} graph
 * @param {number[]} part
 */
function picture({ nodes, edges }, part) {
  const count = part.length;
  const radius = count < 2 ? 0 : Math.max(130, count * 36);
  const first = count % 2 ? -Math.PI / 2 : Math.PI + (count > 2 ? Math.PI / count : 0);
  const points = new Map(
    part.map((node, place) => {
      const angle = first + (2 * Math.PI * place) / count;
      return [node, { x: radius * Math.cos(angle), y: 0.72 * radius * Math.sin(angle) }];
    }),
  );
  const [left, width] = span(
    [...points.values()].map(({ x }) => x),
    BOX.width,
  );
  const [top, height] = span(
    [...points.values()].map(({ y }) => y),
    BOX.height,
  );
  const arrows = edges.map(({ from, to, reason }) => {
    const [tail, head] = [points.get(from), points.get(to)];
    return tail && head && arrow(tail, head, reason);
  });
  const label = part.map((node) => nodes[node]).join("; ");
  return h(
    "svg",
    { viewBox: `${left} ${top} ${width} ${height}`, width, role: "img", "aria-label": label },
    arrows,
    [...points].map(([node, point]) => box(point, nodes[node])),
  );
}

/**
 * Where a row of boxes with these middles starts, and its length.
 * @param {number[]} middles
 * @param {number} size
 */
function span(middles, size) {
  const start = Math.min(...middles) - size / 2 - MARGIN;
  return [start, Math.max(...middles) + size / 2 + MARGIN - start];
}

/**
 * @param {Point} middle
 * @param {string} name
 */
function box({ x, y }, name) {
  const all = name.match(new RegExp(`\\S.{0,${LETTERS - 1}}(?=\\s|$)|\\S{${LETTERS}}`, "g")) ?? [];
  const lines = all.length > LINES ? [...all.slice(0, LINES - 1), `${all[LINES - 1]}…`] : all;
  return h(
    "g.node",
    {},
    h("title", {}, name),
    h("rect", { ...BOX, x: x - BOX.width / 2, y: y - BOX.height / 2, rx: 10 }),
    lines.map((line, row) => h("text", { x, y: y + (row - (lines.length - 1) / 2) * LINE_HEIGHT }, line)),
  );
}

/**
 * It bends to its right, so that two effects that bear on each other have two arrows.
 * @param {Point} tail
 * @param {Point} head
 * @param {string} reason
 */
function arrow(tail, head, reason) {
  const length = Math.hypot(head.x - tail.x, head.y - tail.y) || 1;
  const bend = {
    x: (tail.x + head.x) / 2 - ((head.y - tail.y) / length) * BEND,
    y: (tail.y + head.y) / 2 + ((head.x - tail.x) / length) * BEND,
  };
  const [start, end] = [border(tail, bend), border(head, bend)];
  const degrees = (Math.atan2(end.y - bend.y, end.x - bend.x) * 180) / Math.PI;
  return h(
    "g.edge",
    {},
    h("title", {}, reason),
    h("path", { d: `M${start.x},${start.y} Q${bend.x},${bend.y} ${end.x},${end.y}` }),
    h("polygon", { points: "2,0 -9,-5 -9,5", transform: `translate(${end.x} ${end.y}) rotate(${degrees})` }),
  );
}

/**
 * Just outside a box, on the way from its middle to another point.
 * @param {Point} middle
 * @param {Point} toward
 */
function border(middle, toward) {
  const [dx, dy] = [toward.x - middle.x, toward.y - middle.y];
  const scale = Math.min((BOX.width / 2 + 4) / Math.abs(dx), (BOX.height / 2 + 4) / Math.abs(dy));
  return { x: middle.x + dx * scale, y: middle.y + dy * scale };
}
