const DRAG_AFTER_PX = 4;
const SCROLL_EDGE_PX = 48;

function slideFrom(row, top, milliseconds) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  row.animate({ translate: [`0 ${top - row.offsetTop}px`, "0 0"] }, { duration: milliseconds, easing: "ease-out" });
}

/** A list whose rows move by mouse, touch and keyboard. Rows are known by number, not by text. */
class Sortable {
  constructor(texts, order, { language, onChange, onSelect = () => {}, frozen = () => false }) {
    Object.assign(this, { onChange, onSelect, frozen });
    this.list = el("ol.sentences.scroll", { "aria-label": "Sentences to order" });
    this.announcer = el("div.unseen", { "aria-live": "assertive" });
    this.list.append(...order.map((number) => this.row(number, texts[number], language)));
  }

  get order() {
    return [...this.list.children].map((row) => Number(row.dataset.number));
  }

  rearrange(order) {
    const rows = [...this.list.children];
    const tops = rows.map((row) => row.offsetTop);
    this.list.append(...order.map((number) => rows.find((row) => row.dataset.number === `${number}`)));
    rows.forEach((row, at) => slideFrom(row, tops[at], 350));
    this.onChange(order);
  }

  row(number, text, language) {
    const nudge = (label, sign, step) => {
      const button = el("button.nudge", { "aria-label": label, tabindex: -1 }, sign);
      button.onclick = () => this.step(row, step);
      return button;
    };
    const row = el(
      "li",
      { tabindex: 0, "data-number": number },
      el("span.handle", { "aria-hidden": true }),
      el("span.text", { dir: "auto", lang: language }, text),
      nudge("Move up", "↑", -1),
      nudge("Move down", "↓", 1),
    );
    row.onfocus = () => this.onSelect(number);
    row.onblur = () => row.classList.remove("held");
    row.onkeydown = (event) => this.key(row, event);
    row.onpointerdown = (event) => this.drag(row, event);
    return row;
  }

  key(row, event) {
    const far = this.list.children.length;
    const step = { ArrowUp: -1, ArrowDown: 1, Home: -far, End: far }[event.key];
    if (event.key === " " || event.key === "Escape") {
      const held = row.classList.toggle("held", event.key === " " ? undefined : false);
      this.announcer.textContent = held ? "Picked up. The arrow keys move it." : "Put down.";
    } else if (!step) {
      return;
    } else if (event.shiftKey || event.altKey || row.classList.contains("held")) {
      this.step(row, step);
    } else {
      this.list.children[this.within(this.place(row) + step)].focus();
    }
    event.preventDefault();
  }

  place(row) {
    return [...this.list.children].indexOf(row);
  }

  within(place) {
    return Math.max(0, Math.min(this.list.children.length - 1, place));
  }

  step(row, step) {
    if (this.frozen()) return;
    this.moveTo(row, this.within(this.place(row) + step));
    row.focus({ preventScroll: true });
    row.scrollIntoView({ block: "nearest" });
  }

  /** Moves the neighbours, as moving the row itself would drop its focus and its pointer. */
  moveTo(row, place) {
    if (place === this.place(row)) return;
    while (this.place(row) !== place) {
      const up = this.place(row) > place;
      const neighbour = up ? row.previousElementSibling : row.nextElementSibling;
      const top = neighbour.offsetTop;
      if (up) row.after(neighbour);
      else row.before(neighbour);
      slideFrom(neighbour, top, 140);
    }
    this.announcer.textContent = `Now sentence ${place + 1} of ${this.list.children.length}.`;
    this.onChange(this.order);
  }

  drag(row, down) {
    // A finger on the text scrolls the list; only the handle drags.
    const grips = down.pointerType === "mouse" ? !down.target.closest("button") : down.target.closest(".handle");
    if (!grips || down.button !== 0 || this.frozen()) return;
    const { list } = this;
    const inList = (y) => y - list.getBoundingClientRect().top + list.scrollTop;
    const grip = inList(down.clientY) - row.offsetTop;
    const middle = (other) => other.offsetTop + other.offsetHeight / 2;
    let y = down.clientY;
    let frame;
    const follow = () => {
      const top = inList(y) - grip;
      const above = () => row.previousElementSibling;
      const below = () => row.nextElementSibling;
      while (above() && top < middle(above())) this.moveTo(row, this.place(row) - 1);
      while (below() && top + row.offsetHeight > middle(below())) this.moveTo(row, this.place(row) + 1);
      const last = list.lastElementChild;
      const lowest = last.offsetTop + last.offsetHeight - row.offsetHeight;
      row.style.translate = `0 ${Math.max(0, Math.min(lowest, top)) - row.offsetTop}px`;
    };
    const scrollAtEdges = () => {
      const box = list.getBoundingClientRect();
      const past = Math.min(0, y - box.top - SCROLL_EDGE_PX) + Math.max(0, y - box.bottom + SCROLL_EDGE_PX);
      list.scrollTop += Math.max(-14, Math.min(14, past / 4));
      follow();
      frame = requestAnimationFrame(scrollAtEdges);
    };
    row.setPointerCapture(down.pointerId);
    row.focus({ preventScroll: true });
    row.onpointermove = (move) => {
      y = move.clientY;
      if (frame) return follow();
      if (Math.abs(y - down.clientY) < DRAG_AFTER_PX) return;
      row.classList.add("dragged");
      scrollAtEdges();
    };
    row.onlostpointercapture = () => {
      cancelAnimationFrame(frame);
      row.onpointermove = null;
      row.style.translate = "";
      row.classList.remove("dragged");
    };
  }
}
