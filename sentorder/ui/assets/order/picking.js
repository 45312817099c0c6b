import { el, isPlainKey, shortcutLetter } from "../base/dom.js";
import { scrollerOf, visibleBand } from "../sortable/drag.js";
import { prefersStillness } from "../sortable/sortable.js";

/** Building the order from the top: the first `editor.placed` rows are placed, the rest wait. */
export class NextPicker {
  constructor(editor) {
    Object.assign(this, { editor, sortable: editor.sortable });
    const { list, rows } = this.sortable;
    for (const row of rows) {
      row.append(el("span.control.unplace", { title: "Take back (X)", "aria-hidden": true, "data-sign": "✕" }));
    }
    // On the way down, so that the row's own handlers do not see what is used here.
    const listen = (type, handle) => {
      const listener = (event) => {
        const row = event.target.closest("li");
        if (editor.picking && row && !this.sortable.grip) handle(Number(row.dataset.number), event);
      };
      list.addEventListener(type, listener, { capture: true });
    };
    listen("click", (number, event) => this.click(number, event));
    listen("keydown", (number, event) => this.key(number, event));
    this.paint();
  }

  waits(number) {
    return this.sortable.place(number) >= this.editor.placed;
  }

  click(number, event) {
    // The second half of a double click would land on whichever row slid under the pointer.
    if (event.detail > 1) return;
    if (this.waits(number)) this.place(number);
    else if (event.target.closest(".unplace")) this.takeBack(number);
  }

  key(number, event) {
    if (!isPlainKey(event)) return;
    const places = this.waits(number) && (event.key === "Enter" || event.key === " ");
    const takesBack = !this.waits(number) && (event.key === "Delete" || shortcutLetter(event) === "x");
    if (!places && !takesBack) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.repeat) return;
    if (places) this.place(number);
    else this.takeBack(number);
  }

  place(number) {
    if (!this.cross(number, 1)) return;
    const { editor, sortable } = this;
    this.offerNext();
    const left = editor.unplaced ? `${editor.unplaced} to go.` : "All are placed.";
    sortable.say(`Placed at ${sortable.where([number])}: ${sortable.name([number])} ${left}`);
  }

  takeBack(number) {
    if (!this.cross(number, -1)) return;
    this.sortable.say(`Taken back: ${this.sortable.name([number])} ${this.editor.unplaced} to go.`);
  }

  /** Takes a row over the line between the placed and the waiting, in either direction. */
  cross(number, change) {
    const { editor, sortable } = this;
    if (editor.desk.locked) return false;
    const before = editor.state;
    const order = before.order.filter((other) => other !== number);
    order.splice(Math.min(editor.placed, editor.placed + change), 0, number);
    editor.placed += change;
    sortable.rearrange(order, { milliseconds: 200, reveal: change < 0 ? number : undefined });
    editor.record(before, [number]);
    return true;
  }

  /** Shows the end of the text so far, with as many candidates as fit below it. */
  offerNext() {
    const { list } = this.sortable;
    const { placed } = this.editor;
    list.children[placed]?.focus({ preventScroll: true });
    const last = list.children[Math.max(0, placed - 1)];
    const scroller = scrollerOf(list);
    const band = visibleBand(scroller, last);
    const origin = list.getBoundingClientRect().top - list.scrollTop;
    const below = origin + (placed ? last.offsetTop : 0) - band.top;
    const overflows = origin + list.lastChild.offsetTop + list.lastChild.offsetHeight > band.bottom;
    if (below < 0 || (placed && overflows)) scroller.scrollBy({ top: below, behavior: prefersStillness() ? "auto" : "smooth" });
  }

  paint() {
    const { picking, placed, unplaced } = this.editor;
    const { list, rows } = this.sortable;
    this.sortable.reach = rows.length - unplaced;
    list.classList.toggle("picking", picking);
    const prompt = placed ? `What comes next? ${unplaced} to go` : "Which sentence comes first? Pick it";
    [...list.children].forEach((row, place) => {
      const waits = picking && place >= placed;
      row.classList.toggle("waiting", waits);
      row.ariaDescription = picking ? (waits ? "not placed" : "placed") : null;
      if (waits && place === placed) row.dataset.prompt = prompt;
      else delete row.dataset.prompt;
    });
  }
}
