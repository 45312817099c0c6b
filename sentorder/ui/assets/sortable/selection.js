/** The rows of a Sortable that move together. */
export class RowSelection {
  constructor(sortable, enabled) {
    Object.assign(this, { sortable, numbers: new Set() });
    this.enable(enabled);
  }

  enable(enabled) {
    this.enabled = enabled;
    this.numbers.clear();
    this.sortable.list.setAttribute("aria-multiselectable", enabled);
    this.paint();
  }

  get block() {
    return this.sortable.order.filter((number) => this.numbers.has(number));
  }

  /** What moves when this row is moved. */
  blockOf(number) {
    return this.numbers.has(number) ? this.block : [number];
  }

  click(number, event) {
    if (event.shiftKey) return this.extendTo(number);
    if (event.ctrlKey || event.metaKey) return this.toggle(number);
    // A finger that misses a tick must not cost the whole selection.
    if (this.sortable.pointerType !== "touch") this.clear();
    this.visit(number);
  }

  /** With nothing selected, a range starts from the row last visited. */
  visit(number) {
    if (!this.numbers.size) this.anchor = number;
  }

  toggle(number) {
    const had = this.numbers.has(number);
    const others = [...this.numbers].filter((other) => other !== number);
    this.anchor = number;
    this.set(had ? others : [...others, number], `${had ? "Unselected" : "Selected"} ${this.sortable.name([number])} `);
  }

  extendTo(number) {
    const ends = [(this.anchor ??= number), number].map((end) => this.sortable.place(end));
    this.set([...this.numbers, ...this.sortable.order.slice(Math.min(...ends), Math.max(...ends) + 1)]);
  }

  clear() {
    if (this.numbers.size) this.set([]);
  }

  set(numbers, news = "") {
    if (!this.enabled || this.sortable.grip) return;
    this.numbers = new Set(numbers);
    this.paint();
    this.sortable.say(`${news}${this.numbers.size || "Nothing"} selected.`);
    this.sortable.onSelection();
  }

  paint() {
    this.sortable.rows.forEach((row, number) => {
      if (this.enabled) row.setAttribute("aria-selected", this.numbers.has(number));
      else row.removeAttribute("aria-selected");
    });
  }
}
