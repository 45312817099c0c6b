import { el } from "../base/dom.js";
import { documentKey, figure, ROW_PX, rowMiddle, sentenceCard, svg } from "../figure/figure.js";

const GAP_PX = 64;

export default figure(({ columns, sentences, documents, language }) => {
  const byId = new Map(sentences.map((sentence) => [sentence.id, sentence]));
  const reference = columns[0].order;
  const parts = []; // [id, node] for every card and line

  function column({ name, order, runs, score }) {
    const cards = order.map((id) => {
      const card = sentenceCard(byId.get(id), `${reference.indexOf(id) + 1}`, language);
      card.onpointerenter = () => pick(id);
      card.onpointerleave = () => pick(null);
      parts.push([id, card]);
      return card;
    });
    const frames = runs.map(([start, stop]) =>
      el("div.run", { style: `top: ${start * ROW_PX}px; height: ${(stop - start) * ROW_PX}px` }),
    );
    const header = el("header", {}, el("b", {}, name), el("span", {}, score));
    return el("section.column", {}, header, el("ol", {}, ...cards), ...frames);
  }

  function lines(left, right) {
    const paths = left.order.map((id, place) => {
      const [from, to] = [rowMiddle(place), rowMiddle(right.order.indexOf(id))];
      const d = `M0 ${from} C${GAP_PX / 2} ${from} ${GAP_PX / 2} ${to} ${GAP_PX} ${to}`;
      parts.push([id, svg("path", { d, stroke: byId.get(id).colour })]);
      return parts.at(-1)[1];
    });
    return svg("svg", { width: GAP_PX, height: reference.length * ROW_PX, "aria-hidden": true }, ...paths);
  }

  function pick(chosen) {
    for (const [id, node] of parts) node.classList.toggle("dim", chosen !== null && id !== chosen);
  }

  const drawn = columns.flatMap((one, at) => (at ? [lines(columns[at - 1], one), column(one)] : [column(one)]));
  const hint = el("em", {}, "Numbers are places in the first column. A frame marks a run that it has too.");
  return [el("div.columns", {}, ...drawn), documentKey(documents, hint)];
});
