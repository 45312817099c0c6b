import { el, isPlainKey, shortcutLetter } from "../base/dom.js";
import { deskComponent } from "../desk/desk.js";
import { writingOf } from "../sources/writing.js";

/** The text, with a button in each gap that marks it as a place where the thread is lost. */
function readingPanel(task, marked, onChange) {
  const gaps = task.texts.slice(1).map((_, at) => {
    const label = `The thread is lost between sentences ${at + 1} and ${at + 2}`;
    const gap = el("button.gap", { "aria-label": label, "aria-pressed": marked.includes(at + 1), tabindex: -1 }, el("span", {}, "thread lost"));
    gap.onclick = () => {
      gap.ariaPressed = gap.ariaPressed !== "true";
      onChange();
    };
    return gap;
  });
  const writing = writingOf(task.language, task.texts);
  const parts = task.texts.flatMap((text, at) => [el("p", { dir: writing.dirOf(text), lang: task.language }, text), gaps[at] ?? ""]);
  const node = el("section.reading.scroll", { tabindex: 0, "aria-label": "The text to grade" }, ...parts);
  return {
    node,
    marked: () => gaps.flatMap((gap, at) => (gap.ariaPressed === "true" ? [at + 1] : [])),
    step(by) {
      const now = gaps.indexOf(node.getRootNode().activeElement);
      const gap = gaps[Math.max(0, Math.min(gaps.length - 1, now + by))];
      gap.focus({ preventScroll: true });
      (by > 0 ? gap.nextElementSibling : gap.previousElementSibling).scrollIntoView({ block: "nearest" });
    },
  };
}

export default deskComponent((desk, task, draft) => {
  const start = { comment: "", gaps: [], ...task.answer, ...draft };
  const remarks = () => ({ comment: comment.value, gaps: reading.marked() });
  const keepDraft = (part) => () => desk.act("edit", { ...desk.machine.state.draft, [part]: remarks()[part] });
  const saveRemarks = () => task.answer && desk.machine.state.draft && desk.answer({ grade: task.answer.grade, ...remarks() });
  const reading = readingPanel(task, start.gaps, keepDraft("gaps"));

  const comment = el("input.comment", { dir: "auto", maxlength: desk.data.longest_comment, placeholder: "Comment, if you like", "aria-label": "Comment" });
  comment.value = start.comment;
  comment.oninput = keepDraft("comment");
  comment.onfocus = () => desk.act("touch");
  comment.onkeydown = (event) => {
    if (!["Enter", "Escape"].includes(event.key) || event.isComposing) return;
    comment.blur();
    if (event.key === "Enter") saveRemarks();
  };
  const save = Object.assign(el("button.primary", {}, "Save the correction"), { onclick: saveRemarks });

  const buttons = task.levels.map(([grade, meaning, colour], number) => {
    const button = el(
      grade === task.answer?.grade ? "button.grade.chosen" : "button.grade",
      { style: `--tone: ${colour}`, "data-grade": grade, "aria-keyshortcuts": number + 1 },
      el("b", {}, el("kbd", {}, `${number + 1}`), grade),
      el("span", {}, meaning),
    );
    button.onclick = () => desk.answer({ grade, ...remarks() });
    return button;
  });

  const key = (name) => el("kbd", {}, name);
  const keys = el("span.keys", {}, key("C"), " comment   ", key("↓"), key("Space"), " or a click marks where the thread is lost");
  const tap = el("span.tap", {}, "Tap between two sentences to mark where the thread is lost.");
  return {
    heading: "Grade this text",
    hint: `${task.wording} A topic's texts have the same sentences and differ only in order.`,
    body: el("main.judging", {}, reading.node, el("div.remarks", {}, tap, comment, keys, save)),
    field: comment,
    controls: el("footer.grades", { style: `--levels: ${buttons.length}` }, ...buttons),
    refresh() {
      save.hidden = !task.answer || !desk.machine.state.draft;
      keys.hidden = !save.hidden;
      comment.readOnly = desk.locked;
    },
    onKey(event) {
      if (!isPlainKey(event) || desk.sources?.node.matches(":focus-within") && event.key.startsWith("Arrow")) return;
      // By place as well as by character, as some layouts need Shift for a digit.
      const digit = /^[1-9]$/.exec(event.key) ?? /(?<=^Digit)[1-9]$/.exec(event.code);
      const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
      if (digit && buttons[digit[0] - 1]) buttons[digit[0] - 1].click();
      else if (step) reading.step(step);
      else if (event.key === "Enter" && !save.hidden && !event.composedPath()[0].matches?.("button:not(.gap)")) saveRemarks();
      else if (shortcutLetter(event) === "c") comment.focus();
      else return;
      event.preventDefault();
    },
  };
});
