const OTHER_REASON = "Another reason";
const SKIP_REASONS = ["I cannot read this language", "The text is damaged", "I have seen it outside this study"];

function actionButton(spec, onclick, ...children) {
  return Object.assign(el(spec, { type: "button" }, ...children), { onclick });
}

/** A modal box, which leaves the page when it is closed. */
function openDialog(desk, title, ...content) {
  const close = actionButton("button.close", () => dialog.close(), "×");
  close.ariaLabel = "Close";
  const dialog = el("dialog", { "aria-label": title }, el("h2", {}, title), ...content, close);
  dialog.onclose = () => {
    dialog.remove();
    desk.resume();
  };
  desk.node.parentNode.append(dialog);
  dialog.showModal();
  desk.resume();
  return dialog;
}

function showGuidelines(desk) {
  const text = el("div.prose.scroll", { dir: "auto", tabindex: 0 }, desk.data.guidelines);
  const start = actionButton("button.primary", () => dialog.close(), "Continue");
  const dialog = openDialog(desk, "Guidelines", text, start);
  start.focus();
}

function askWhyToSkip(desk) {
  const { key } = desk.task;
  const skip = (reason) => {
    dialog.close();
    if (desk.task?.key === key) desk.answer({ skip: reason });
  };
  const own = el("input", { dir: "auto", maxlength: desk.data.longest_comment, placeholder: OTHER_REASON, "aria-label": OTHER_REASON });
  const form = el("form", {}, own, el("button.plain", {}, "Skip"));
  form.onsubmit = (event) => {
    event.preventDefault();
    if (own.value.trim()) skip(own.value);
    else own.focus();
  };
  const reasons = SKIP_REASONS.map((reason) => actionButton("button.plain", () => skip(reason), reason));
  const dialog = openDialog(desk, "Why skip this one?", el("div.choices", {}, ...reasons, form));
}

function askWhichToCorrect(desk, earlier) {
  const choose = (key) => {
    dialog.close();
    desk.revisit(key);
  };
  const choices = earlier.map(([key, label]) => actionButton("button.plain", () => choose(key), el("bdi", {}, label)));
  const dialog = openDialog(desk, "Which answer do you want to correct?", el("div.choices.scroll", {}, ...choices));
}

/** What a practice item should have got. It takes the place of the controls. */
function feedbackPanel(task, answer, goOn) {
  const { grades, order, explanation } = task.feedback;
  const right = answer.order ? String(answer.order) === String(order) : grades.includes(answer.grade);
  const expected = answer.order ? "this order:" : `${grades.join(" or ")}.`;
  const verdict = right ? "That is what the study expects." : `The study expects ${expected}`;
  const texts = answer.order && !right ? order.map((number) => task.texts[number]) : [];
  const writing = writingOf(task.language, task.texts);
  const words = el(
    "div.scroll", { role: "alert" },
    el("b", {}, verdict), el("ol", { lang: task.language }, ...texts.map((text) => el("li", { dir: writing.dirOf(text) }, text))), el("p.prose", { dir: "auto" }, explanation),
  );
  return el(`footer.feedback.${right ? "right" : "wrong"}`, {}, words, actionButton("button.primary", goOn, "Continue"));
}

function restPanel(title, detail, ...more) {
  return el("div.rest", {}, el("h2", {}, title), el("p", {}, detail), ...more);
}

/** What follows the last task: the code to be paid by, or the way to more work. */
function restActions(desk) {
  const { code, link, look_again: lookAgain } = desk.data.rest;
  return [
    code && el("p.code", {}, "Your completion code", el("b", {}, code)),
    link && el("a.primary", { href: link[1], rel: "noreferrer" }, link[0]),
    lookAgain && actionButton("button.plain", () => desk.sender.send(), "Look again"),
  ].filter(Boolean);
}
