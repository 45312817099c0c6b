import { el } from "../base/dom.js";
import { Sortable } from "../sortable/sortable.js";

/** A sentence's place in the reference, as a colour from first to last. */
function chip(number, size) {
  return el("span.chip", { style: `--place: ${(100 * number) / (size - 1)}%` }, `${number + 1}`);
}

/** Where a value lies on a gauge, in percent. */
function placeIn([low, high], value) {
  return (100 * (Math.min(Math.max(value, low), high) - low)) / (high - low);
}

function gauge({ label, chance, range }) {
  const [text, bar] = [el("b"), el("span")];
  const ticks = range && chance !== null ? [el("i", { style: `left: ${placeIn(range, chance)}%`, title: "A random order" })] : [];
  const scales = range ? [el("div.scale", {}, bar, ...ticks)] : [];
  return { text, bar, node: el("div.gauge", {}, el("span", {}, label), text, ...scales) };
}

function shuffled(items) {
  const keyed = items.map((item) => [Math.random(), item]);
  return keyed.sort(([a], [b]) => a - b).map(([, item]) => item);
}

class Playground {
  constructor(parent, data) {
    const size = data.texts.length;
    const reference = data.texts.map((_, number) => number);
    this.sortable = new Sortable(data.texts, data.order, { language: data.language, onChange: () => this.report() });
    for (const row of this.sortable.list.children) row.children[0].after(chip(Number(row.dataset.number), size));
    const button = (spec, orderOf, ...children) => {
      const node = el(spec, {}, ...children);
      node.onclick = () => this.sortable.rearrange(orderOf());
      return node;
    };
    const tools = el(
      "nav", { "aria-label": "Rearrange" },
      button("button.plain", () => shuffled(reference), "Shuffle"),
      button("button.plain", () => this.sortable.order.reverse(), "Reverse"),
      button("button.plain", () => reference, "Restore"),
    );
    this.methods = data.methods.map(({ name, order, text }) => {
      const chips = el("span.chips", {}, ...order.map((number) => chip(number, size)));
      return { order, node: button("button.method", () => order, el("span", {}, name), chips, el("b", {}, text)) };
    });
    const failures = data.failures.map(([name, why]) => el("div.method.failed", {}, el("span", {}, name), el("small", {}, why)));
    const head = el("div.method.head", {}, el("span", {}, "Method"), el("span", {}, "Its order; click to load it"), el("b", {}, "τ"));
    const methods = el("div.methods.scroll", {}, head, ...this.methods.map(({ node }) => node), ...failures);
    this.panel = el("div.gauges", { "aria-live": "polite" });
    this.lacking = el("small.failed");
    const list = el("div.list", {}, this.sortable.list, this.sortable.announcer, tools);
    parent.append(el("div.playground", {}, list, el("div.side", {}, this.panel, this.lacking, methods)));
  }

  report() {
    this.setStateValue("order", this.sortable.order);
  }

  update({ data, setStateValue }) {
    this.setStateValue = setStateValue;
    const labels = JSON.stringify(data.measures.map(({ label }) => label));
    if (labels !== this.labels) {
      [this.labels, this.gauges] = [labels, data.measures.map(gauge)];
      this.panel.replaceChildren(...this.gauges.map(({ node }) => node));
      this.panel.classList.toggle("many", this.gauges.length > 4);
    }
    this.lacking.textContent = data.lacking.join(" ");
    data.measures.forEach(({ text, value, range }, at) => {
      const [from, to] = [Math.min(0, value), Math.max(0, value)].map((end) => (range ? placeIn(range, end) : 0));
      this.gauges[at].text.textContent = text;
      this.gauges[at].bar.style.cssText = `left: ${from}%; width: ${to - from}%`;
      this.gauges[at].node.classList.toggle("negative", value < 0);
    });
    for (const { order, node } of this.methods) node.classList.toggle("now", String(order) === String(data.order));
  }
}

export default (component) => {
  const parent = component.parentElement;
  parent.playground ??= new Playground(parent, component.data);
  parent.playground.update(component);
};
