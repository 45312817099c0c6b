import { el } from "../base/dom.js";
import { ROW_PX } from "../figure/figure.js";

const FULL_BAR = 1.5; // in log odds

function percent(chance) {
  return `${Math.round(100 * chance)}%`;
}

/** The ranker's confidence in the opening and in each join, beside the sentence that it places. */
export function joinLadder(steps, go) {
  const rungs = steps.map(({ values: { confidence } }, at) => {
    const rung = el("button.rung", { style: `height: ${ROW_PX}px; --sure: ${percent(confidence)}` }, el("i"), percent(confidence));
    rung.onclick = () => go(at);
    return rung;
  });
  return { node: el("div.ladder", {}, ...rungs), show: (now) => rungs.forEach((rung, at) => rung.classList.toggle("now", at === now)) };
}

/** Each family of signals, as a bar for or against this order. */
export function driverRows({ confidence, ...parts }, step) {
  const rows = Object.entries(parts).sort(([, a], [, b]) => Math.abs(b) - Math.abs(a)).map(([family, part]) => {
    const bar = el(part < 0 ? "i.against" : "i", { style: `width: ${50 * Math.min(1, Math.abs(part) / FULL_BAR)}%` });
    return el("div.driver", {}, el("span", {}, family), el("span.beam", {}, bar), el("b", {}, `${part < 0 ? "−" : "+"}${Math.abs(part).toFixed(2)}`));
  });
  const sure = el("p.sure", {}, el("b", {}, percent(confidence)), step ? " sure of this join" : " sure of this opening");
  return [sure, ...rows, el("small", {}, "Log odds for this way round, or against it.")];
}
