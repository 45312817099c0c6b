import { el } from "../base/dom.js";
import { writingOf } from "../sources/writing.js";

// Neither has an order of its own, and their counts share no factor, so 56 sentences all differ.
const SHAPES = ["disc", "square", "peak", "diamond", "cross", "star", "ring"];
const COLOURS = ["#3b8fd0", "#e8833a", "#1fa08c", "#b565b0", "#c9a227", "#d65b62", "#7d74d6", "#7f9a3c"];

const scrambled = (text) => [...text].reduce((sum, letter) => Math.imul(sum ^ letter.codePointAt(0), 16777619) >>> 0, 2166136261);

/** A sentence's mark comes from the words alone, so that no version looks like the right one. */
function marksOf(texts) {
  const dealt = [...new Set(texts)].sort().sort((a, b) => scrambled(a) - scrambled(b));
  return (text) => {
    const number = dealt.indexOf(text);
    return { shape: SHAPES[number % SHAPES.length], colour: COLOURS[number % COLOURS.length] };
  };
}

/** A list of sentences for each order. The sentence under the pointer, or in focus, is lit in all of them. */
export function versionsOf(task) {
  const [writing, markOf] = [writingOf(task.language, task.texts), marksOf(task.texts)];
  const versions = task.orders.map((order) => order.map((number) => task.texts[number]));
  const differs = versions[0].map((text, at) => versions.some((version) => version[at] !== text));
  const isShared = (at) => at < differs.indexOf(true) || at > differs.lastIndexOf(true);
  const light = (text) => {
    for (const row of lists.flatMap((list) => [...list.children])) row.classList.toggle("lit", row.textContent === text);
  };
  const sentence = (text, at) => {
    const { shape, colour } = markOf(text);
    const row = el(isShared(at) ? "li.shared" : "li", { style: `--mark: ${colour}`, tabindex: at ? -1 : 0 }, el(`i.${shape}`), el("span", { dir: writing.dirOf(text) }, text));
    row.onpointerenter = row.onfocus = () => light(text);
    row.onpointerleave = row.onblur = () => light(row.getRootNode().querySelector?.(".version li:focus")?.textContent);
    return row;
  };
  const lists = versions.map((version) => el("ol", { dir: writing.dir, lang: task.language }, ...version.map(sentence)));
  return {
    lists,
    sharesEnds: isShared(0) || isShared(differs.length - 1),
    step(by) {
      const now = lists[0].getRootNode().activeElement;
      if (!lists.includes(now?.parentNode)) lists[0].firstChild.focus();
      else (by > 0 ? now.nextSibling : now.previousSibling)?.focus();
    },
  };
}
