import { el } from "../base/dom.js";
import { writingOf } from "../sources/writing.js";
import { entranceScreen } from "./entrance.js";

const OTHER_REASON = "Another reason";
const SKIP_REASONS = ["I cannot read this language", "The text is damaged", "I have seen it outside this study"];

export function actionButton(spec, onclick, ...children) {
  return Object.assign(el(spec, { type: "button" }, ...children), { onclick });
}

/** A modal box, which leaves the page when it is closed. */
export function openDialog(desk, title, ...content) {
  const close = actionButton("button.close", () => dialog.close(), "×");
  close.ariaLabel = "Close";
  const dialog = el("dialog", { "aria-label": title }, el("h2", {}, title), ...content, close);
  dialog.onclose = () => {
    dialog.remove();
    desk.uncover();
  };
  desk.node.parentNode.append(dialog);
  dialog.showModal();
  desk.resume();
  return dialog;
}

export function showGuidelines(desk) {
  const text = el("div.prose.scroll", { dir: "auto", tabindex: 0 }, desk.machine.work.guidelines);
  const start = actionButton("button.primary", () => dialog.close(), "Continue");
  const dialog = openDialog(desk, "Guidelines", text, start);
  start.focus();
}

export function askWhyToSkip(desk) {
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

export function askWhichToCorrect(desk, earlier) {
  const choose = (key) => {
    dialog.close();
    desk.act("back", key);
  };
  const choices = earlier.map(([key, label]) => actionButton("button.plain", () => choose(key), el("bdi", {}, label)));
  const dialog = openDialog(desk, "Which answer do you want to correct?", el("div.choices.scroll", {}, ...choices));
}

/** What a practice item should have got. It takes the place of the controls. */
export function feedbackPanel(desk, task) {
  const { answer } = task;
  const { grades, order, ranks, explanation } = task.feedback;
  const right = answer.grade ? grades.includes(answer.grade) : String(answer.order ?? answer.ranks) === String(ranks ?? order);
  const expected = answer.order ? "this order:" : ranks ? `text ${ranks.indexOf(1) + 1} to be the better one.` : `${grades.join(" or ")}.`;
  const verdict = right ? "That is what the study expects." : `The study expects ${expected}`;
  const texts = answer.order && !right ? order.map((number) => task.texts[number]) : [];
  const writing = writingOf(task.language, task.texts);
  const words = el(
    "div.scroll", { role: "alert" },
    el("b", {}, verdict), el("ol", { lang: task.language }, ...texts.map((text) => el("li", { dir: writing.dirOf(text) }, text))), el("p.prose", { dir: "auto" }, explanation),
  );
  return el(`footer.feedback.${right ? "right" : "wrong"}`, {}, words, actionButton("button.primary", () => desk.act("proceed"), "Continue"));
}

function consentScreen(desk, text) {
  const outcome = el("p", { role: "status" }, desk.machine.state.agreed ? "One moment…" : "");
  const decline = () => (outcome.textContent = `Thank you. You are given no work. ${desk.machine.work.on_declining}`);
  const buttons = [actionButton("button.primary", () => desk.act("agree"), "I agree"), actionButton("button.plain", decline, "I do not agree")];
  const heading = [el("h2", {}, "Before you start"), el("p", {}, "Please read this. You can stop at any time.")];
  return el("div.consent", {}, ...heading, el("div.prose", { dir: "auto" }, text), el("div.buttons", {}, ...buttons), outcome);
}

/** What follows the last task: the code to be paid by, or the way to more work. */
function restActions(desk, { code, link, look_again: lookAgain }) {
  return [
    code && el("p.code", {}, "Your completion code", el("b", {}, code)),
    link && el("a.primary", { href: link[1], rel: "noreferrer" }, link[0]),
    lookAgain && actionButton("button.plain", () => desk.line.call(), "Look again"),
  ].filter(Boolean);
}

/** For a state that shows no task. */
export function screenFor(desk, state) {
  if (state.name === "consent") return consentScreen(desk, state.consent);
  if (state.name === "entrance") return entranceScreen(desk, state);
  const { tools, progress } = desk.header;
  const stay = "Please keep this page open.";
  const [title, detail, ...more] = {
    loading: () => (desk.machine.fault ? ["The study cannot be reached just now", "This page tries again by itself.", progress] : ["", ""]),
    waiting: () => ["Waiting for the study…", stay, tools, progress],
    fetching: () => ["Fetching your earlier answer…", stay, tools, progress],
    rest: () => [state.rest.title, state.rest.detail, ...restActions(desk, state.rest), tools, progress],
    stopped: () => [state.title, state.detail],
  }[state.name]();
  return el("div.rest", {}, el("h2", {}, title), el("p", {}, detail), ...more);
}
