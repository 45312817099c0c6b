import { el, isPlainKey } from "../base/dom.js";
import { documentKey, figure, sentenceCard } from "../figure/figure.js";
import { arcGraph, mergeTree } from "./explain_drawing.js";
import { driverRows, joinLadder } from "./joins.js";

const CAPTIONS = {
  tree: "Each numbered joint is a step: the two segments that bind most are joined.",
  graph: "An arrow is evidence that one sentence follows another; blue ones were taken. Click one for its source.",
  joins: "Beside each join is the chance that a person would make it too. Click one to see what drove it.",
  list: "",
};

function shortNumber(value) {
  if (Number.isInteger(value)) return `${value}`;
  return Math.abs(value) < 0.001 ? value.toExponential(1) : value.toFixed(Math.abs(value) < 100 ? 3 : 0);
}

function span(places) {
  return places.length > 1 ? `${places[0] + 1}–${places.at(-1) + 1}` : `${places[0] + 1}`;
}

function headline({ before, after }) {
  return before.length ? `${span(after)} goes after ${span(before)}` : `${span(after)} opens the text`;
}

function valueRows(values, withBars) {
  return Object.entries(values).map(([name, value]) => {
    const bar = withBars ? el("span.bar", {}, el("i", { style: `width: ${100 * value}%` })) : el("span");
    return el("div.value", {}, el("span", {}, name), bar, el("b", {}, shortNumber(value)));
  });
}

function evidence({ before, after, weight, source, reason }, language) {
  return el(
    "div.evidence",
    {},
    el("b", {}, `${before + 1} → ${after + 1}, weight ${weight.toFixed(3)}`),
    el("q", { dir: "auto", lang: language }, source),
    el("small", {}, reason),
  );
}

function stepTable(steps, go) {
  const names = [...new Set(steps.flatMap(({ values }) => Object.keys(values)))];
  const rows = steps.map((step, number) => {
    const figures = names.map((name) => (name in step.values ? shortNumber(step.values[name]) : ""));
    const joined = [step.before, step.after].filter((part) => part.length).map(span).join(" ≻ ");
    const row = el("tr", {}, ...[`${number + 1}`, joined, ...figures].map((text) => el("td", {}, text)));
    row.onclick = () => go(number);
    return row;
  });
  const head = el("tr", {}, ...["step", "joins", ...names].map((name) => el("th", {}, name)));
  return { node: el("div.steps", {}, el("table", {}, el("thead", {}, head), el("tbody", {}, ...rows))), rows };
}

export default figure((data) => {
  const { order, language, drawing: kind } = data;
  const place = (id) => order.indexOf(id);
  const steps = data.steps.map((step) => ({ ...step, before: step.before.map(place), after: step.after.map(place) }));
  const edges = data.edges.map((edge) => ({ ...edge, before: place(edge.before), after: place(edge.after) }));
  const cards = order.map((id, at) => sentenceCard(data.sentences.find((s) => s.id === id), `${at + 1}`, language));
  const key = documentKey(data.documents, el("em", {}, CAPTIONS[kind]));
  if (!steps.length) {
    return [el("ol", {}, ...cards), key, el("p.silent", {}, "This order was not made in steps that could be recorded.")];
  }

  const inspect = (edge) => sources.replaceChildren(evidence(edge, language));
  const drawing = {
    tree: () => mergeTree(order.length, steps, go),
    joins: () => joinLadder(steps, go),
    graph: () => arcGraph(order.length, steps, edges, inspect),
  }[kind]?.();
  const table = stepTable(kind === "joins" ? [] : steps, go);
  const [back, next] = [el("button.plain", {}, "← Back"), el("button.plain", {}, "Next →")];
  const [count, detail, sources] = [el("span.count"), el("div", { "aria-live": "polite" }), el("div")];
  let now = 0;

  function go(number) {
    now = Math.max(0, Math.min(steps.length - 1, number));
    const step = steps[now];
    const touched = new Set(steps.slice(0, now + 1).flatMap(({ before, after }) => [...before, ...after]));
    cards.forEach((card, at) => {
      const part = step.after.includes(at) ? "after" : step.before.includes(at) ? "before" : "";
      card.dataset.part = part || (touched.has(at) ? "done" : "later");
    });
    table.rows.forEach((row, at) => row.classList.toggle("now", at === now));
    drawing?.show(now);
    count.textContent = `Step ${now + 1} of ${steps.length}`;
    [back.disabled, next.disabled] = [now === 0, now === steps.length - 1];
    detail.replaceChildren(el("h2", {}, headline(step)), el("p", {}, step.reason), ...(kind === "joins" ? driverRows(step.values, now) : valueRows(step.values, kind === "tree")));
    // The edges that were on offer from the last placed sentence, and any other into the chosen one.
    const [last, chosen] = [step.before.at(-1), step.after[0]];
    const open = edges.filter((e) => (e.before === last && e.after >= chosen) || (e.before < chosen && e.after === chosen));
    sources.replaceChildren(...open.sort((a, b) => a.after - b.after || b.weight - a.weight).map((e) => evidence(e, language)));
  }

  back.onclick = () => go(now - 1);
  next.onclick = () => go(now + 1);
  const listeners = new AbortController();
  const onKey = (event) => {
    const move = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    // A list keeps the focus after a choice, though nothing is being typed in it.
    const hasChosen = event.target.matches?.("[role=combobox][aria-expanded=false]") && !event.altKey;
    if (!count.isConnected) listeners.abort();
    else if (move && (hasChosen || isPlainKey(event))) go(now + move);
  };
  window.document.addEventListener("keydown", onKey, { signal: listeners.signal, capture: true });
  go(0);
  const text = el("div", {}, el("div.drawn", {}, drawing?.node ?? "", el("ol", {}, ...cards)), key);
  const panel = el("div.panel", {}, el("nav", { "aria-label": "Steps" }, count, back, next), detail, sources);
  return [el("div.explain", {}, text, el("div", {}, panel, kind === "joins" ? "" : table.node))];
});
