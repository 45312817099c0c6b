import { el } from "../base/dom.js";

/** What the Explain and side-by-side figures share. Rows have one height, so lines need no measuring. */
export const ROW_PX = 50;

export const rowMiddle = (place) => (place + 0.5) * ROW_PX;

export function svg(name, attributes = {}, ...children) {
  const node = window.document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) node.setAttribute(key, value);
  node.append(...children);
  return node;
}

export function sentenceCard({ text, label, colour }, mark, language) {
  return el(
    "li.card",
    { style: `--tone: ${colour}`, title: `${text}\n${label}` },
    el("b", {}, mark),
    el("span", { dir: "auto", lang: language }, text),
  );
}

export function documentKey(documents, ...more) {
  const keys = documents.map(({ label, colour }) => el("span", { style: `--tone: ${colour}` }, label));
  return el("div.key", {}, ...keys, ...more);
}

/** A component that is drawn afresh whenever its data changes, and only then. */
export function figure(draw) {
  return ({ parentElement: parent, data }) => {
    const drawn = JSON.stringify(data);
    if (parent.drawn === drawn) return;
    parent.drawn = drawn;
    parent.querySelector(".figure")?.remove();
    parent.append(el("div.figure", { style: `--row: ${ROW_PX}px` }, ...draw(data)));
  };
}
