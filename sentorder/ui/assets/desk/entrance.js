/** The form before the first task: which languages the person reads, and the owner's questions. */
import { el } from "../base/dom.js";

const DECLINED = "Prefer not to say";
const LONGEST_ANSWER = 200;

function option(type, name, checked, ...label) {
  const input = Object.assign(el("input", { type, name }), { checked });
  return { input, node: el("label.option", {}, input, el("span", {}, ...label)) };
}

/** Each part has a `node`, and a `value()` that is undefined until it is answered. */
function languagesPart(languages, told) {
  const reads = languages.map(([code, , , known]) => told?.[code] ?? known);
  const boxes = languages.map(([code, own, english], place) => {
    const gloss = own === english ? "" : el("small", {}, ` ${english}`);
    return option("checkbox", code, reads[place] === true, el("bdi.language", { lang: code }, own), gloss);
  });
  const none = option("checkbox", "none", reads.every((known) => known === false), "None of these");
  none.input.onchange = () => boxes.forEach(({ input }) => (input.checked = false));
  for (const { input } of boxes) input.onchange = () => (none.input.checked = false);
  const legend = el("legend", {}, "Which of these languages do you read well?");
  const hint = el("p", {}, "You will get texts only in those. You can change this later.");
  const isAnswered = () => [...boxes, none].some(({ input }) => input.checked);
  return {
    none: none.input,
    node: el("fieldset", {}, legend, hint, ...[...boxes, none].map(({ node }) => node)),
    value: () => (isAnswered() ? Object.fromEntries(boxes.map(({ input }, place) => [languages[place][0], input.checked])) : undefined),
  };
}

function questionPart({ key, wording, choices }, told) {
  const legend = el("legend", { dir: "auto" }, wording);
  const declined = option(choices.length ? "radio" : "checkbox", key, told === null, DECLINED);
  const radios = choices.map((choice) => option("radio", key, told === choice, el("bdi", {}, choice)));
  const field = el("input.comment", { dir: "auto", maxlength: LONGEST_ANSWER, "aria-label": wording, autocomplete: "off", value: told ?? "" });
  field.oninput = () => (declined.input.checked = false);
  declined.input.onchange = () => (field.value = "");
  const given = () => (choices.length ? choices[radios.findIndex(({ input }) => input.checked)] : field.value.trim() || undefined);
  return {
    key,
    node: el("fieldset", {}, legend, ...(choices.length ? radios.map(({ node }) => node) : [field]), declined.node),
    value: () => (declined.input.checked ? null : given()),
  };
}

export function entranceScreen(desk, { asked, told }) {
  const languages = asked.languages.length ? languagesPart(asked.languages, told?.languages) : null;
  const questions = asked.questions.map((question) => questionPart(question, told?.answers[question.key]));
  const due = () => (languages?.none.checked ? [] : questions);
  const outcome = el("p", { role: "status" }, told ? "Saving… Please keep this page open." : "");
  const parts = [languages, ...questions].filter(Boolean);
  const form = el("form.entrance", {}, el("h2", {}, "About you"), ...parts.map(({ node }) => node), el("div.buttons", {}, el("button.primary", {}, "Continue"), outcome));
  for (const control of form.elements) control.disabled = Boolean(told);
  form.onchange = () => {
    for (const { node } of questions) node.hidden = !due().length;
    for (const { node, value } of parts) if (value() !== undefined) node.classList.remove("missing");
  };
  form.onchange();
  form.onsubmit = (event) => {
    event.preventDefault();
    const missing = [languages, ...due()].filter((part) => part && part.value() === undefined);
    if (!missing.length) {
      const answers = Object.fromEntries(due().map(({ key, value }) => [key, value()]));
      return desk.act("tell", { languages: languages?.value(), answers });
    }
    for (const { node } of missing) node.classList.add("missing");
    outcome.textContent = "Please answer what is marked.";
    missing[0].node.querySelector("input").focus();
  };
  return form;
}
