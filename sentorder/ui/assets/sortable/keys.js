import { shortcutLetter } from "../base/dom.js";

/** The keys of a focused row. One that is used here goes no further. */
export function sortableKey(sortable, number, event) {
  const { selection, grip, order } = sortable;
  const step = { ArrowUp: -1, ArrowDown: 1, Home: -order.length, End: order.length }[event.key];
  if (event.ctrlKey || event.metaKey || grip?.look === "dragged") return;
  if (step && (event.shiftKey || event.altKey || grip)) {
    sortable.step(number, step);
  } else if (step) {
    const next = order[Math.max(0, Math.min(order.length - 1, order.indexOf(number) + step))];
    sortable.focus(next);
    selection.visit(next);
  } else if (event.key === " " || (event.key === "Enter" && grip)) {
    if (!event.repeat) holdOrDrop(sortable, number);
  } else if (event.key === "Escape" && grip) {
    sortable.cancel();
  } else if (event.key === "Escape" && selection.numbers.size) {
    selection.clear();
  } else if (shortcutLetter(event) === "x" && !event.altKey) {
    if (!event.repeat) selection[event.shiftKey ? "extendTo" : "toggle"](number);
  } else {
    return;
  }
  event.preventDefault();
  event.stopPropagation();
}

function holdOrDrop(sortable, number) {
  if (sortable.grip) return sortable.drop();
  if (!sortable.canMove(number)) return;
  const block = sortable.lift(number, "held");
  sortable.say(`Picked up ${sortable.name(block)}, ${sortable.where(block)}. Arrows move, Space puts down, Escape cancels.`);
}
