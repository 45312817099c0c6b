import { el } from "../base/dom.js";

const ANSWER_AFTER_MS = 400; // a press this soon after the question is not a reply to it

/** The save button, which asks first when the order may not be the person's own. */
export function saveControl(desk, task, editor) {
  const label = task.answer ? "Save the correction" : "Save and continue";
  const button = el("button.primary", {}, label);
  const question = el("span.question", { role: "alert" });
  let askedAt = null;

  function doubt() {
    const { unplaced, placed, dealt, sortable } = editor;
    // A last sentence has only one place to go.
    if (placed && unplaced > 1) return `${unplaced} sentences are not placed yet. Save them in the order shown?`;
    if (!task.answer && String(sortable.order) === String(dealt)) return "Nothing has moved. Is this order already right?";
    return "";
  }

  function ask(text) {
    askedAt = text ? performance.now() : null;
    question.textContent = text;
    button.textContent = text ? "Yes, save it" : label;
  }

  button.onkeydown = (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
  };
  button.onclick = (event) => {
    if (desk.locked || desk.machine.unsettled) return;
    editor.sortable.drop();
    if (doubt()) {
      if (askedAt === null) return ask(doubt());
      if (event.detail > 1 || performance.now() - askedAt < ANSWER_AFTER_MS) return;
    }
    desk.answer({ order: editor.sortable.order });
  };
  return { button, question, withdraw: () => askedAt !== null && ask("") };
}
