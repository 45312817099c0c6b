import { ROW_PX, rowMiddle, svg } from "../figure/figure.js";

/**
 * The drawings beside the sentences. Steps and edges name sentences by their final place.
 * Each returns {node, show(stepNumber)}.
 */
const GUTTER_PX = 190;

function gutter(size, children) {
  return svg("svg", { width: GUTTER_PX, height: size * ROW_PX }, ...children);
}

/** Algorithm 1's merges. A segment is a run of places, so it is known by its first. */
export function mergeTree(size, steps, go) {
  const tips = Array.from({ length: size }, (_, place) => ({ depth: 0, y: rowMiddle(place) }));
  const merges = steps.map(({ before, after }) => {
    const ends = [tips[before[0]], tips[after[0]]];
    tips[before[0]] = { depth: Math.max(ends[0].depth, ends[1].depth) + 1, y: (ends[0].y + ends[1].y) / 2 };
    return [...ends, tips[before[0]]];
  });
  const x = ({ depth }) => GUTTER_PX - (depth * (GUTTER_PX - 14)) / tips[0].depth;
  const branches = merges.map(([a, b, joint]) =>
    svg("path", { class: "branch", d: `M${x(a)} ${a.y} H${x(joint)} V${b.y} H${x(b)}` }),
  );
  const joints = merges.map(([, , joint], number) => {
    const mark = svg(
      "g",
      { class: "joint", transform: `translate(${x(joint)} ${joint.y})` },
      svg("circle", { r: 11 }),
      svg("text", { dy: "0.35em" }, `${number + 1}`),
    );
    mark.onclick = () => go(number);
    return mark;
  });
  return {
    node: gutter(size, [...branches, ...joints]),
    show(now) {
      for (const marks of [branches, joints]) {
        marks.forEach((mark, number) => (mark.dataset.when = number < now ? "done" : number > now ? "later" : "now"));
      }
    },
  };
}

/** The weighted graph as arrows. The path taken is the arrows from each place to the next. */
export function arcGraph(size, steps, edges, inspect) {
  const arcs = edges.map((edge) => {
    const [from, to] = [rowMiddle(edge.before) + 7, rowMiddle(edge.after) - 7];
    const reach = 28 + (Math.abs(edge.after - edge.before) * (GUTTER_PX - 10)) / Math.max(size - 1, 1);
    const [tail, bend] = [GUTTER_PX - 9, GUTTER_PX - 9 - reach];
    const d = `M${GUTTER_PX} ${from} C${bend} ${from} ${bend} ${to} ${tail} ${to}`;
    const arc = svg(
      "g",
      { class: edge.after === edge.before + 1 ? "arc taken" : "arc" },
      svg("title", {}, `${edge.before + 1} → ${edge.after + 1}: ${edge.weight.toFixed(2)}`),
      svg("path", { class: "reach", d }),
      svg("path", { d, "stroke-width": 0.6 + 3 * edge.weight }),
      svg("polygon", { points: `${tail},${to - 5} ${GUTTER_PX},${to} ${tail},${to + 5}` }),
    );
    arc.onclick = () => inspect(edge);
    return arc;
  });
  return {
    node: gutter(size, arcs),
    show(now) {
      const last = steps[now].before.at(-1);
      edges.forEach(({ before }, number) => (arcs[number].dataset.when = before === last ? "now" : before < last ? "done" : "later"));
    },
  };
}
