import { el } from "../base/dom.js";
import { SourceSearch } from "./search.js";
import { scrollPanelTo, writingOf } from "./writing.js";

/** The dated articles, earliest first. `mark([document, line])` shows one sentence in its place. */
export function sourcesPanel(task) {
  const lines = [];
  const articles = task.documents.map(({ name, date, sentences }) => {
    const { dir, dirOf, gap } = writingOf(task.language, sentences);
    lines.push(sentences.map((text) => el("span", { dir: dirOf(text) }, text)));
    return el(
      "article",
      {},
      el("header", {}, el("b", { dir: "auto" }, name), el("time", {}, date)),
      el("p", { dir, lang: task.language }, ...lines.at(-1).flatMap((line) => [line, gap])),
    );
  });
  const none = el("p.none", {}, "This topic has no source articles.");
  const scroller = el("div.scroll", { tabindex: 0, role: "group", "aria-label": "Articles" }, ...(articles.length ? articles : [none]));
  const search = new SourceSearch(lines.flat(), scroller);
  const top = el("div.panel-top", {}, el("h3", {}, "Source articles"), articles.length ? search.node : "");
  const node = el("aside.sources", { "aria-label": "Source articles" }, top, scroller);
  let marked = null;
  return {
    node,
    mark(place) {
      marked?.classList.remove("marked");
      marked = place && lines[place[0]]?.[place[1]];
      marked?.classList.add("marked");
      if (marked) scrollPanelTo(scroller, marked);
    },
    focusSearch() {
      // Whoever has folded the panel away gets the chance to open it.
      node.dispatchEvent(new Event("wanted"));
      search.focus();
    },
  };
}
