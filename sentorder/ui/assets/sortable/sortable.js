import { el } from "../base/dom.js";
import { watchForDrag } from "./drag.js";
import { sortableKey } from "./keys.js";
import { RowSelection } from "./selection.js";

export const prefersStillness = () => window.matchMedia("(prefers-reduced-motion: reduce)").matches;

/**
 * A list whose rows move by mouse, touch and keyboard. Rows are known by number, not by text.
 * `onChange` follows every shift on the screen; `onMoved` comes once, when a gesture is over.
 */
export class Sortable {
  constructor(texts, order, { language, writing, selectable = false, ...handlers }) {
    const nothing = () => {};
    Object.assign(this, { onChange: nothing, onMoved: nothing, onChoose: nothing, onSelection: nothing, frozen: nothing }, handlers);
    this.texts = texts;
    this.reach = texts.length; // only this many rows, from the top, can move
    this.grip = null; // the rows that are in the air, and the order before they were lifted
    this.list = el("ol.sentences.scroll", { role: "listbox", "aria-label": "Sentences to order", dir: writing?.dir ?? "ltr" });
    this.announcer = el("div.unseen.announcer", { "aria-live": "assertive", "aria-atomic": true });
    this.rows = texts.map((text, number) => {
      const words = el("span.text", { dir: writing?.dirOf(text) ?? "auto", lang: language }, text);
      return this.row(number, words, selectable);
    });
    this.list.append(...order.map((number) => this.rows[number]));
    this.list.firstElementChild?.setAttribute("tabindex", 0);
    this.selection = new RowSelection(this, selectable);
  }

  row(number, words, selectable) {
    // An option may hold no buttons. These are for the pointer, and each has its key.
    const control = (spec, title, act, sign = "") => {
      const node = el(`span.control.${spec}`, { title, "aria-hidden": true, "data-sign": sign });
      node.onclick = (event) => {
        event.stopPropagation();
        act(event);
      };
      return node;
    };
    const tick = (event) => (event.shiftKey ? this.selection.extendTo(number) : this.selection.toggle(number));
    const row = el(
      "li",
      { role: "option", tabindex: -1, "data-number": number },
      el("span.handle", { "aria-hidden": true }),
      words,
      control("nudge", "Move up", () => this.step(number, -1), "↑"),
      control("nudge", "Move down", () => this.step(number, 1), "↓"),
      selectable ? control("tick", "Select, to move several together (X)", tick) : "",
    );
    row.onfocus = () => this.choose(number);
    row.onblur = () => this.grip?.look === "held" && this.drop();
    row.onkeydown = (event) => sortableKey(this, number, event);
    row.onpointerdown = (event) => watchForDrag(this, number, event);
    // Chromium takes an unclaimed quick drag for a fling, and swallows the next tap to stop it.
    const claim = (event) => this.grip?.look === "dragged" && event.cancelable && event.preventDefault();
    row.firstChild.addEventListener("touchmove", claim, { passive: false });
    row.onclick = (event) => this.justDragged || this.selection.click(number, event);
    return row;
  }

  get order() {
    return [...this.list.children].map((row) => Number(row.dataset.number));
  }

  place(number) {
    return this.order.indexOf(number);
  }

  canMove(number) {
    return !this.frozen() && this.place(number) < this.reach;
  }

  say(message) {
    this.announcer.replaceChildren(el("span", {}, message)); // a new node, so a repeat is read too
  }

  /** What to call some rows aloud. */
  name(numbers) {
    if (numbers.length > 1) return `${numbers.length} sentences`;
    const text = this.texts[numbers[0]];
    return `“${text.length > 50 ? `${text.slice(0, 50).replace(/\s\S*$/, "")}…` : text}”`;
  }

  where(numbers) {
    const places = numbers.map((number) => this.place(number) + 1);
    const together = places.at(-1) - places[0] === places.length - 1;
    const span = places.length > 1 && together ? `${places[0]} to ${places.at(-1)}` : places.join(", ");
    return `${places.length > 1 ? "places" : "place"} ${span} of ${this.rows.length}`;
  }

  /** The chosen row is the list's one tab stop, and stays chosen while the focus is elsewhere. */
  choose(number) {
    this.chosen = number;
    this.rows.forEach((row, other) => {
      row.tabIndex = other === number ? 0 : -1;
      row.classList.toggle("current", other === number);
    });
    this.onChoose(number);
  }

  focus(number) {
    this.rows[number].focus({ preventScroll: true });
    this.rows[number].scrollIntoView({ block: "nearest" });
  }

  /** Moves the others round the focused row, as moving that would drop its focus and its pointer. */
  rearrange(order, { reveal, milliseconds = 350 } = {}) {
    const tops = this.rows.map((row) => row.offsetTop);
    const rows = order.map((number) => this.rows[number]);
    const pivot = Math.max(0, order.indexOf(this.chosen));
    for (const row of rows) for (const slide of row.getAnimations()) slide.finish();
    rows[pivot].before(...rows.slice(0, pivot));
    rows[pivot].after(...rows.slice(pivot + 1));
    this.onChange(order);
    this.rows[reveal]?.scrollIntoView({ block: "nearest" });
    if (prefersStillness()) return;
    this.rows.forEach((row, number) => {
      const from = tops[number] - row.offsetTop;
      if (!from || row.classList.contains("dragged")) return;
      row.animate({ translate: [`0 ${from}px`, "0 0"] }, { duration: milliseconds, easing: "ease-out" });
    });
  }

  /** Puts `block` together, with its first row at `place` or as near as it can go. */
  moveBlock(block, place, reveal) {
    const order = this.order.filter((number) => !block.includes(number));
    order.splice(Math.max(0, Math.min(this.reach - block.length, place)), 0, ...block);
    if (String(order) === String(this.order)) return false;
    this.rearrange(order, { reveal, milliseconds: 140 });
    return true;
  }

  /** Up or down by `step`. A scattered selection spends a single step on gathering. */
  step(number, step) {
    if (!this.canMove(number) || this.grip?.look === "dragged") return;
    const before = this.order;
    const block = this.selection.blockOf(number);
    const [first, last] = [this.place(block[0]), this.place(block.at(-1))];
    const gathers = last - first >= block.length && Math.abs(step) === 1;
    const from = step < 0 ? first : last - block.length + 1;
    if (!this.moveBlock(block, from + (gathers ? 0 : step), number)) {
      return this.say(step < 0 ? "Already at the top." : "Already at the end.");
    }
    this.say(`Moved to ${this.where(block)}: ${this.name(block)}`);
    if (!this.grip) this.onMoved(before, block);
  }

  /** Starts a gesture with the row, and the selection if it is in it, gathered round it. */
  lift(number, look, onRelease) {
    const [before, block] = [this.order, this.selection.blockOf(number)];
    this.grip = { before, block, look, onRelease };
    this.moveBlock(block, this.place(number) - block.indexOf(number));
    for (const member of block) this.rows[member].classList.add(look);
    return block;
  }

  release() {
    const { grip } = this;
    this.grip = null;
    for (const member of grip.block) this.rows[member].classList.remove(grip.look);
    grip.onRelease?.();
    return grip;
  }

  drop() {
    if (!this.grip) return;
    const { before, block } = this.release();
    const moved = String(before) !== String(this.order);
    this.say(`${moved ? "Moved to" : "Put down at"} ${this.where(block)}: ${this.name(block)}`);
    if (moved) this.onMoved(before, block);
  }

  cancel() {
    const { before, block } = this.release();
    this.rearrange(before, { reveal: this.chosen, milliseconds: 140 });
    this.say(`Cancelled. Back at ${this.where(block)}.`);
  }
}
