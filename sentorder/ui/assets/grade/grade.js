export default deskComponent((desk, task) => {
  const buttons = desk.data.grades.map(([grade, meaning, colour], number) => {
    const button = el(
      "button.grade",
      { style: `--tone: ${colour}`, "data-grade": grade, "aria-keyshortcuts": number + 1 },
      el("b", {}, el("kbd", {}, `${number + 1}`), grade),
      el("span", {}, meaning),
    );
    button.onclick = () => desk.answer({ grade }) && button.classList.add("chosen");
    return button;
  });
  const sentences = task.texts.map((text) => el("p", { dir: "auto" }, text));
  const attributes = { lang: task.language, tabindex: 0, "aria-label": "The text to grade" };
  return {
    heading: "Grade this text",
    hint: "How well is this text ordered? A topic's texts have the same sentences and differ only in order.",
    body: el("main", {}, el("section.reading.scroll", attributes, ...sentences)),
    controls: el("footer.grades", {}, ...buttons),
    onKey(event) {
      if (!isPlainKey(event)) return;
      // By place as well as by character, as some layouts need Shift for a digit.
      const digit = /^[1-4]$/.exec(event.key) ?? /(?<=^Digit)[1-4]$/.exec(event.code);
      if (digit) buttons[digit[0] - 1].click();
    },
  };
});
