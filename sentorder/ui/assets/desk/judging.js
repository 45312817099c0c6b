import { el, isComposing } from "../base/dom.js";

export const keyCap = (name) => el("kbd", {}, name);

/** By place as well as by character, as some layouts need Shift for a digit. */
export function digitOf(event) {
  return (/^\d$/.exec(event.key) ?? /(?<=^Digit)\d$/.exec(event.code))?.[0];
}

/** Typing goes into the draft. Enter leaves the field, and calls `onEnter`. */
export function commentField(desk, value, onEnter) {
  const field = el("input.comment", { dir: "auto", maxlength: desk.data.longest_comment, placeholder: "Comment, if you like", "aria-label": "Comment" });
  field.value = value;
  field.oninput = () => desk.act("edit", { ...desk.machine.state.draft, comment: field.value });
  field.onfocus = () => desk.act("touch");
  field.onkeydown = (event) => {
    if (!["Enter", "Escape"].includes(event.key) || isComposing(event)) return;
    field.blur();
    if (event.key === "Enter") onEnter();
  };
  return field;
}
