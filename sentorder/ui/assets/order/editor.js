import { browserStore } from "../base/storage.js";
import { Sortable } from "../sortable/sortable.js";
import { NextPicker } from "./picking.js";

/** A person's way of working, which carries over from one topic to the next. */
export const editorHabits = {
  get: (name) => browserStore.get(`sentorder:editor:${name}`) === true,
  put: (name, value) => browserStore.put(`sentorder:editor:${name}`, value),
};

/** The order being made: the list, what can be undone, and the draft. `onChange` redraws the rest. */
export class OrderEditor {
  constructor(desk, task, draft, writing, { onChange, onChoose }) {
    Object.assign(this, { desk, onChange, done: [], undone: [] });
    this.dealt = task.texts.map((_, number) => number);
    const start = this.checked(draft) ?? {
      order: this.isOrder(task.answer?.order) ? task.answer.order : this.dealt,
      placed: 0,
      picking: !task.answer && editorHabits.get("picking"),
    };
    this.placed = start.placed;
    this.picking = start.picking;
    this.sortable = new Sortable(task.texts, start.order, {
      language: task.language,
      writing,
      selectable: true,
      frozen: () => desk.locked,
      onChoose,
      onSelection: onChange,
      onChange: () => this.changed(),
      onMoved: (order, block) => this.moved(order, block),
    });
    this.sortable.selection.enable(!this.picking);
    this.picker = new NextPicker(this);
  }

  isOrder(order) {
    const { dealt } = this;
    return Array.isArray(order) && order.length === dealt.length && dealt.every((number) => order.includes(number));
  }

  checked(draft) {
    const { order, placed, picking } = draft ?? {};
    const sound = this.isOrder(order) && Number.isInteger(placed) && placed >= 0 && placed <= order.length;
    return sound ? { order, placed, picking: picking === true } : null;
  }

  get state() {
    return { order: this.sortable.order, placed: this.placed };
  }

  get unplaced() {
    return this.picking ? this.dealt.length - this.placed : 0;
  }

  /** Where the person left off: the chosen sentence, or else the first that is not placed. */
  focus() {
    const { chosen, order } = this.sortable;
    this.sortable.focus(chosen ?? order[this.unplaced ? this.placed : 0]);
  }

  changed() {
    this.desk.act("edit", { ...this.state, picking: this.picking });
    this.picker.paint();
    this.onChange();
  }

  moved(order, block) {
    const before = { order, placed: this.placed };
    if (!this.picking) this.placed = 0; // picking resumes only if nothing was dragged meanwhile
    this.record(before, block);
  }

  record(before, block) {
    this.done.push({ before, after: this.state, block });
    this.undone = [];
    this.changed();
  }

  undo() {
    // In mid-gesture, the thing to undo is the gesture.
    if (this.sortable.grip) this.sortable.cancel();
    else this.travel(this.done, this.undone, "before", "Undone.", "Nothing to undo.");
  }

  redo() {
    if (!this.sortable.grip) this.travel(this.undone, this.done, "after", "Redone.", "Nothing to redo.");
  }

  travel(from, to, side, news, none) {
    const { sortable } = this;
    if (this.desk.locked) return;
    if (!from.length) return sortable.say(none);
    to.push(from.pop());
    const { block, [side]: state } = to.at(-1);
    const number = block.includes(sortable.chosen) ? sortable.chosen : block[0];
    if (sortable.list.matches(":focus-within")) sortable.rows[number].focus({ preventScroll: true });
    else sortable.choose(number);
    this.placed = state.placed;
    sortable.rearrange(state.order, { reveal: number, milliseconds: 200 });
    const waiting = this.picking && sortable.place(number) >= this.placed;
    sortable.say(`${news} ${waiting ? "Not placed" : `Now at ${sortable.where(block)}`}: ${sortable.name(block)}`);
  }

  setPicking(picking) {
    if (this.desk.locked || picking === this.picking) return;
    this.sortable.drop();
    this.sortable.selection.enable(!picking);
    this.picking = picking;
    if (picking && this.placed === this.dealt.length) this.placed = 0;
    editorHabits.put("picking", picking);
    this.changed();
    if (picking) this.picker.offerNext();
    this.sortable.say(picking ? `Picking. Enter places a sentence next. ${this.unplaced} to go.` : "Dragging. The order stays as it is.");
  }
}
