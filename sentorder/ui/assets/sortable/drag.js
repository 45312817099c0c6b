const DRAG_AFTER_PX = 4;
const SCROLL_EDGE_PX = 56;
const SCROLL_PX_PER_MS = 1.1;

/** What scrolls a list: the list itself or, on a phone, the page outside the shadow root. */
export function scrollerOf(list) {
  for (let node = list; node; node = node.parentElement ?? node.getRootNode().host) {
    if (node.scrollHeight > node.clientHeight && /auto|scroll/.test(window.getComputedStyle(node).overflowY)) return node;
  }
  return window.document.scrollingElement;
}

/** Where on the screen rows can be seen. Their scroll margins stand for bars that cover them. */
export function visibleBand(scroller, row) {
  const box = scroller === window.document.scrollingElement ? { top: 0, bottom: window.innerHeight } : scroller.getBoundingClientRect();
  const { scrollMarginTop, scrollMarginBottom } = window.getComputedStyle(row);
  return {
    top: Math.max(0, box.top) + parseFloat(scrollMarginTop),
    bottom: Math.min(window.innerHeight, box.bottom) - parseFloat(scrollMarginBottom),
  };
}

/** A press on a row, which becomes a drag once the pointer has gone a little way. */
export function watchForDrag(sortable, number, down) {
  sortable.justDragged = false;
  sortable.pointerType = down.pointerType; // in Safari, the click that follows does not tell
  // A finger on the text scrolls; only the handle drags.
  const grips = down.pointerType === "mouse" ? !down.target.closest(".control") : down.target.closest(".handle");
  if (!grips || down.button !== 0 || sortable.grip?.look === "dragged" || !sortable.canMove(number)) return;
  sortable.drop();
  const row = sortable.rows[number];
  let drag = null;
  row.setPointerCapture(down.pointerId);
  row.focus({ preventScroll: true });
  const own = (handle) => (event) => event.pointerId === down.pointerId && handle(event);
  row.onpointermove = own(({ clientY }) => {
    if (Math.abs(clientY - down.clientY) >= DRAG_AFTER_PX) drag ??= new RowDrag(sortable, number, down.clientY);
    drag?.follow(clientY);
  });
  row.onpointercancel = own(() => drag?.active && sortable.cancel());
  row.onpointerup = row.onlostpointercapture = own(({ type, target }) => {
    if (type !== "pointerup" && target !== row) return; // the handle gave the pointer to its row
    row.onpointermove = row.onpointercancel = row.onpointerup = row.onlostpointercapture = null;
    if (drag?.active) sortable.drop();
  });
}

class RowDrag {
  constructor(sortable, number, y) {
    Object.assign(this, { sortable, startY: y, y, active: true, listeners: new AbortController() });
    sortable.justDragged = true; // the click that ends a drag is not a click
    this.scroller = scrollerOf(sortable.list);
    this.block = sortable.lift(number, "dragged", () => this.end());
    this.rows = this.block.map((member) => sortable.rows[member]);
    for (const row of this.rows) for (const slide of row.getAnimations()) slide.finish();
    this.grip = y - this.origin - this.rows[0].offsetTop;
    const escape = (event) => {
      if (event.key !== "Escape") return;
      event.stopPropagation();
      sortable.cancel();
    };
    window.addEventListener("keydown", escape, { capture: true, signal: this.listeners.signal });
    this.frame = window.requestAnimationFrame((now) => this.scrollAtEdges(now, now));
  }

  /** Where on the screen the rows' offsets count from. */
  get origin() {
    return this.sortable.list.getBoundingClientRect().top - this.sortable.list.scrollTop;
  }

  follow(y) {
    if (!this.active) return;
    this.y = y;
    const { sortable, block, rows } = this;
    const bottomOf = (row) => row.offsetTop + row.offsetHeight;
    const passed = (row) => row.offsetTop + row.offsetHeight / 2;
    const shift = (step) => sortable.moveBlock(block, sortable.place(block[0]) + step);
    const top = y - this.origin - this.grip;
    const height = bottomOf(rows.at(-1)) - rows[0].offsetTop;
    for (let above; (above = rows[0].previousElementSibling) && top < passed(above); ) if (!shift(-1)) break;
    for (let below; (below = rows.at(-1).nextElementSibling) && top + height > passed(below); ) if (!shift(1)) break;
    const lowest = bottomOf(sortable.list.children[sortable.reach - 1]) - height;
    const lifted = Math.max(0, Math.min(lowest, top)) - rows[0].offsetTop;
    for (const row of rows) row.style.translate = `0 ${lifted}px`;
  }

  scrollAtEdges(now, before) {
    const { y, startY, origin, scroller, sortable } = this;
    if (!sortable.list.isConnected) return this.end();
    const band = visibleBand(scroller, this.rows[0]);
    const last = sortable.list.children[sortable.reach - 1];
    // A row that is lifted near an edge scrolls nothing until it is taken further that way.
    const up = origin < band.top ? Math.min(band.top + SCROLL_EDGE_PX, startY) - y : 0;
    const down = origin + last.offsetTop + last.offsetHeight > band.bottom ? y - Math.max(band.bottom - SCROLL_EDGE_PX, startY) : 0;
    const pull = (depth) => Math.max(0, Math.min(1, depth / SCROLL_EDGE_PX));
    scroller.scrollTop += (pull(down) - pull(up)) * SCROLL_PX_PER_MS * Math.min(50, now - before);
    this.follow(y);
    this.frame = window.requestAnimationFrame((next) => this.scrollAtEdges(next, now));
  }

  end() {
    this.active = false;
    this.listeners.abort();
    window.cancelAnimationFrame(this.frame);
    for (const row of this.rows) row.style.translate = "";
  }
}
