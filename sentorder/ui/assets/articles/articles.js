import { el } from "../base/dom.js";

/** A topic's articles, a sentence a row, with those to order marked or, if `tickable`, ticked. */
function articlesPanel({ language, tickable, ticked, extract, documents }, onTick) {
  const marked = new Set(ticked.map(String));
  const boxes = [];
  const count = el("p.tally", { role: "status" });
  const places = () => boxes.filter(({ box }) => box.checked).map(({ place }) => place);
  const recount = () => (count.textContent = tickable ? `${places().length} ticked` : "");

  function row(text, place) {
    const words = el("span", { dir: "auto", lang: language }, text);
    if (!tickable) return el(marked.has(String(place)) ? "li.taken" : "li", {}, words);
    const box = Object.assign(el("input", { type: "checkbox" }), { checked: marked.has(String(place)) });
    boxes.push({ box, place });
    box.onchange = () => {
      if (!places().length) box.checked = true; // a topic needs a sentence
      recount();
      onTick(places());
    };
    return el("li", {}, el("label", {}, box, words));
  }

  const section = (name, detail, rows) => el("section", {}, el("header", {}, el("bdi", {}, name), el("span", {}, detail)), el("ol", {}, ...rows));
  const sections = documents.map(({ name, date, sentences }, number) => section(name, date, sentences.map((text, line) => row(text, [number, line]))));
  if (extract.length) sections.unshift(section("To order", "", extract.map((text) => el("li.taken", { dir: "auto" }, text))));
  recount();
  return el("div.articles", {}, el("div.scroll", { tabindex: 0 }, ...sections), count);
}

export default ({ parentElement: parent, data, setTriggerValue }) => {
  parent.report = (places) => setTriggerValue("ticked", { topic: data.topic, places });
  // The server's echo of a tick lags behind the next one, and must not undo it.
  const { ticked, by_hand: byHand, ...rest } = data;
  const text = JSON.stringify(rest);
  if (parent.text === text && (byHand || parent.ticks === String(ticked))) return;
  Object.assign(parent, { text, ticks: String(ticked) });
  parent.panel?.remove();
  parent.panel = parent.appendChild(articlesPanel(data, (places) => parent.report(places)));
};
