import { call, pause } from "../base/calls.js";
import { el } from "../base/dom.js";
import { Sortable } from "../sortable/sortable.js";
import { writingOf } from "../sources/writing.js";
import { Sender } from "./sender.js";

const POLL_MS = 1000;
const SETTLE_MS = 400; // a tap that was meant for the last text must not grade this one
const REFUSALS = {
  late: "Too late: the room had moved on, so that was not counted.",
  full: "Not counted: this text takes no more answers from here.",
  unfit: "Not counted: the answer arrived damaged. Please reload.",
};
const NOTICES = {
  waiting: ["You’re in", "The text will appear here. No name is asked for or stored."],
  closed: ["No room is open here", "It has ended, or the address is mistyped."],
};

const address = window.location.pathname;
const [main, controls, status] = [el("main"), el("div.controls"), el("p.status", { role: "status" })];
const footer = el("footer.silent", {}, controls, status);
const sender = new Sender(address, () => draw());
let [state, step, view, offline] = ["", null, null, false];

function grading({ id, texts, levels, language }, writing) {
  const shown = performance.now();
  const buttons = levels.map(({ label, meaning }) => {
    const button = el("button.level", {}, el("b", { dir: "auto" }, label), el("small", { dir: "auto" }, meaning));
    button.onclick = () => performance.now() - shown > SETTLE_MS && sender.give(id, label);
    return button;
  });
  const text = el("div.reading", { lang: language }, ...texts.map((each) => el("p", { dir: writing.dirOf(each) }, each)));
  return {
    body: [text, el("div.levels", {}, ...buttons)],
    controls: [],
    draw(response) {
      buttons.forEach((button, place) => {
        button.disabled = state !== "asking";
        button.setAttribute("aria-pressed", levels[place].label === response);
      });
      return { hint: "Read it, and choose below the text.", what: `“${response}”` };
    },
  };
}

function ordering({ id, texts, language }, writing) {
  const start = sender.kept.draft?.step === id ? sender.kept.draft.order : texts.map((_, number) => number);
  const sortable = new Sortable(texts, start, {
    language,
    writing,
    frozen: () => state !== "asking",
    onMoved() {
      sender.keep({ draft: { step: id, order: sortable.order } });
      draw();
    },
  });
  sortable.rows.forEach((row, number) => (row.firstChild.dataset.letter = number < 26 ? String.fromCharCode(65 + number) : number + 1));
  const button = el("button.send");
  button.onclick = () => sender.give(id, sortable.order);
  return {
    body: [sortable.list, sortable.announcer],
    controls: [button],
    draw(response) {
      if (state !== "asking" && response && !sortable.grip) sortable.rearrange(response);
      const changed = String(response) !== String(sortable.order);
      button.hidden = state !== "asking" || !changed;
      button.textContent = response ? "Send the new order" : "Send this order";
      const unsent = response && !button.hidden && "Your changes are not sent yet.";
      return { hint: "Drag the sentences by their letters.", what: "your order", unsent };
    },
  };
}

function standing() {
  const { last: latest } = sender.kept;
  if (latest && !latest.fate && sender.failing) return ["warn", "Not sent yet. Trying again…"];
  if (offline) return ["warn", "No connection. Trying again…"];
  const missed = latest?.fate === "late" && latest.step !== step?.id && "Your answer to the last text came too late, and was not counted.";
  if (!view) return missed ? ["warn", missed] : ["", ""];
  const [last, stored] = sender.at(step.id);
  const { hint, what, unsent } = view.told;
  if (last && !last.fate) return ["", "Sending…"];
  if (last && last.fate !== "stored") return ["warn", REFUSALS[last.fate] + (stored ? " Your earlier answer counts." : "")];
  if (state === "revealed") return last ? ["done", `Counted: ${what}. Look up!`] : ["", "The result is on the screen."];
  if (unsent || (missed && !last)) return ["warn", unsent || missed];
  return last ? ["done", `Saved: ${what}. You can still change it.`] : ["", hint];
}

function draw() {
  if (view) {
    const [last, stored] = sender.at(step.id);
    view.told = view.draw((last?.fate ? stored : last)?.response);
  }
  const [tone, words] = standing();
  status.className = `status ${tone}`;
  footer.classList.toggle("silent", !words);
  if (status.textContent !== words) status.textContent = words;
}

function follow(reply) {
  if (reply.step) {
    step = reply.step;
    view = (step.kind === "grading" ? grading : ordering)(step, writingOf(step.language, step.texts));
    main.replaceChildren(el("h1", { dir: "auto" }, step.wording), ...view.body);
    controls.replaceChildren(...view.controls);
    window.scrollTo(0, 0);
  } else if (NOTICES[reply.state] && reply.state !== state) {
    const [title, detail] = NOTICES[reply.state];
    step = view = null;
    main.replaceChildren(el("div.notice", {}, el("span.logo", {}, el("i"), el("i"), el("i")), el("h1", {}, title), el("p", {}, detail)));
    controls.replaceChildren();
  }
  state = reply.state;
}

window.document.body.append(main, footer);
for (;;) {
  const reply = await call(`${address}/step?has=${step?.id ?? 0}`, { headers: { "X-Phone": sender.kept.key } });
  offline = !reply?.state;
  if (!offline && (reply.step || reply.state !== state)) follow(reply);
  draw();
  await pause(state === "closed" ? 10 * POLL_MS : POLL_MS);
}
