import { el } from "../base/dom.js";
import { scrollPanelTo } from "../sources/writing.js";
import { editorButton } from "./toolbar.js";

/**
 * Beside the list: the order as a running paragraph, and the sources.
 * A phone shows one of them at a time over the list, by the buttons in `tabs`.
 */
export function readingColumn(task, writing, sources) {
  const spans = task.texts.map((text) => el("span", { dir: writing.dirOf(text) }, text));
  const text = el("p", { dir: writing.dir, lang: task.language });
  const scroller = el("div.scroll", { tabindex: 0, role: "group", "aria-label": "The text" }, text);
  const toggle = (pane) => open(node.dataset.open === pane ? "" : pane);
  const enlarge = editorButton("enlarge", "Enlarge", "Give the paragraph the whole column (T)", () => toggle("paragraph"));
  const top = el("div.panel-top", {}, el("h3", {}, "How it reads"), sources ? enlarge : "");
  const paragraph = el("section.paragraph", { "aria-label": "Your order as a paragraph" }, top, scroller);
  const node = el("div.beside", { "data-open": "" }, paragraph, sources?.node ?? "");
  const tab = (pane, label) => Object.assign(el("button.plain.pane-tab", { value: pane }, label), { onclick: () => toggle(pane) });
  const tabs = [tab("paragraph", "Read"), ...(sources ? [tab("sources", "Sources")] : [])];
  let chosen;

  function choose(number) {
    chosen = number;
    spans.forEach((span, other) => span.classList.toggle("current", other === number));
    if (number === undefined) return;
    scrollPanelTo(scroller, spans[number]);
    sources?.mark(task.places[number]);
  }

  function open(pane) {
    node.dataset.open = pane;
    enlarge.ariaPressed = pane === "paragraph";
    for (const button of tabs) button.ariaPressed = button.value === pane;
    choose(chosen); // a hidden panel could not scroll
  }

  open("");
  sources?.node.addEventListener("wanted", () => open("sources"));
  return {
    node,
    tabs,
    choose,
    toggle,
    show(order, unplaced) {
      order.forEach((number, place) => spans[number].classList.toggle("waiting", place >= order.length - unplaced));
      text.replaceChildren(...order.flatMap((number, place) => (place ? [writing.gap, spans[number]] : [spans[number]])));
      if (chosen !== undefined) scrollPanelTo(scroller, spans[chosen]);
    },
  };
}
