import { el } from "../base/dom.js";
import { figure } from "./screens.js";

/** The study's texts by measure and mean grade, and this one as the room and the study graded it. */
export function plot({ points, levels, range, measure, value, mean, study_mean: theirs }, studys) {
  const values = [...points.map(([x]) => x), ...(value === null ? [] : [value])];
  const [left, right] = range ?? [Math.min(...values), Math.max(...values)];
  const [top, bottom] = [levels[0].score, levels.at(-1).score];
  const across = (x) => (right > left ? (x - left) / (right - left) : 0.5);
  const up = (y) => (y - bottom) / (top - bottom);
  const at = (spec, x, y, ...children) => el(spec, { style: `left: ${100 * x}%; bottom: ${100 * y}%` }, ...children);

  const dots = points.map(([x, y, times]) => {
    const dot = at("i.dot", across(x), up(y));
    dot.style.scale = Math.min(2.4, times ** 0.33);
    return dot;
  });
  // Labels that would cover each other go to either side of the level.
  const near = mean !== null && theirs !== null && Math.abs(up(mean) - up(theirs)) < 0.16;
  const mark = (name, y, label, above) => {
    // A text with no value, such as a topic's only reference, has a line for a point.
    const [x, shape] = value === null ? [0, ".wide"] : [across(value), across(value) > 0.5 ? ".west" : ""];
    return y === null ? "" : at(`span.mark.${name}${shape}${near ? (above ? ".above" : ".below") : ""}`, x, up(y), el("b", {}, label));
  };
  const ticks = right > left ? [0, 0.25, 0.5, 0.75, 1] : [0.5];
  const field = el(
    "div.field",
    {},
    ...levels.map(({ label, score }) => at("span.level", 0, up(score), el("bdi", {}, label))),
    ...ticks.map((share) => at("span.tick", share, 0, figure(left + share * (right - left)).replace(/\.?0+$/, ""))),
    ...dots,
    value === null ? "" : at("i.rule", across(value), 0),
    mark("theirs", theirs, studys, theirs > mean),
    mark("ours", mean, "The room", mean >= theirs),
  );
  return el("figure.plot", {}, field, el("figcaption", {}, measure, points.length ? el("span", {}, " · grey dots are the study’s texts") : ""));
}
