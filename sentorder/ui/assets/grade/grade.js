import { el, isPlainKey, shortcutLetter } from "../base/dom.js";
import { deskComponent } from "../desk/desk.js";
import { commentField, digitOf, keyCap } from "../desk/judging.js";
import { levelKeys, levelName } from "../desk/question.js";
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

/** How a scale is set: `short` labels stay in one row, and others are `listed` on a phone, but for two or four. */
function scaleLayout(levels) {
  const isShort = levels.every(([label, meaning]) => /^[+-]?\d+$/.test(label) && !meaning);
  return `${isShort ? ".short" : [2, 4].includes(levels.length) ? "" : ".listed"}${levels.length > 5 ? ".many" : ""}`;
}

export default deskComponent((desk, task, draft) => {
  const start = { comment: "", gaps: [], ...task.answer, ...draft };
  const remarks = () => ({ comment: comment.value, gaps: reading.marked() });
  const saveRemarks = () => task.answer && desk.machine.state.draft && desk.answer({ grade: task.answer.grade, ...remarks() });
  const reading = readingPanel(task, start.gaps, () => desk.act("edit", { ...desk.machine.state.draft, gaps: reading.marked() }));
  const comment = commentField(desk, start.comment, saveRemarks);
  const save = Object.assign(el("button.primary", {}, "Save the correction"), { onclick: saveRemarks });

  const shortcuts = levelKeys(task.levels);
  const buttons = task.levels.map(([grade, meaning, colour], number) => {
    const button = el(
      grade === task.answer?.grade ? "button.grade.chosen" : "button.grade",
      { style: `--tone: ${colour}`, "data-grade": grade, "aria-keyshortcuts": shortcuts[number] },
      levelName(grade, shortcuts[number]),
      el("span", { dir: "auto" }, meaning),
    );
    button.onclick = () => desk.answer({ grade, ...remarks() });
    return button;
  });

  let typed = ""; // of a number such as -2 or 10
  const type = (character) => {
    typed += character;
    const button = buttons[shortcuts.indexOf(typed)];
    if (button || !shortcuts.some((key) => key.startsWith(typed))) typed = "";
    buttons.forEach((each, at) => each.classList.toggle("ruled-out", !shortcuts[at].startsWith(typed)));
    button?.click();
  };

  const keys = el("span.keys", {}, keyCap("C"), " comment   ", keyCap("↓"), keyCap("Space"), " or a click marks where the thread is lost");
  const tap = el("span.tap", {}, "Tap between two sentences to mark where the thread is lost.");
  return {
    heading: "Grade this text",
    hint: "A topic's texts have the same sentences and differ only in order.",
    body: el("div.task.judging", {}, reading.node, el("div.remarks", {}, tap, comment, keys, save)),
    field: comment,
    controls: el(`footer.grades${scaleLayout(task.levels)}`, { style: `--levels: ${buttons.length}` }, ...buttons),
    refresh() {
      save.hidden = !task.answer || !desk.machine.state.draft;
      keys.hidden = !save.hidden;
      comment.readOnly = desk.locked;
    },
    onKey(event) {
      if (!isPlainKey(event) || desk.sources?.node.matches(":focus-within") && event.key.startsWith("Arrow")) return;
      const character = event.key === "-" && shortcuts.some((key) => key < 0) ? "-" : digitOf(event);
      const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
      if (character) type(character);
      else if (typed && event.key === "Escape") type(event.key);
      else if (step) reading.step(step);
      else if (event.key === "Enter" && !save.hidden && !event.composedPath()[0].matches?.("button:not(.gap)")) saveRemarks();
      else if (shortcutLetter(event) === "c") comment.focus();
      else return;
      event.preventDefault();
    },
  };
});
