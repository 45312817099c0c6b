import { el, isPlainKey } from "../base/dom.js";
import { browserStore } from "../base/storage.js";
import { sourcesPanel } from "../sources/sources.js";
import { DeskHeader } from "./header.js";
import { Line } from "./line.js";
import { DeskMachine } from "./machine.js";
import { announceNewQuestion } from "./question.js";
import { feedbackPanel, screenFor, showGuidelines } from "./screens.js";
import { Stopwatch } from "./stopwatch.js";

const HEARTBEAT_MS = 30_000;
const TYPING_PAUSE_MS = 1000;

/**
 * What Order, Grade and Rank share: it draws the machine's state, and tells it what the person does.
 * `build(desk, task, draft)` returns {heading, hint, body, aside, controls, field, onKey} for one task.
 */
class Desk {
  constructor(parent, build, data) {
    Object.assign(this, { build, data, node: el("div.desk"), heardAt: performance.now() });
    this.machine = new DeskMachine(data, () => this.draw());
    this.line = new Line(this.machine, new URL(`desk/${data.kind}`, window.document.baseURI), () => this.node.isConnected);
    this.header = new DeskHeader(this);
    parent.append(this.node);
    this.draw();
    this.listen();
    this.line.call();
  }

  get locked() {
    return !this.machine.takes("answer");
  }

  get dialogIsOpen() {
    return Boolean(this.node.parentNode?.querySelector("dialog[open]"));
  }

  /** False if it came too soon, or means nothing just now. */
  act(event, detail) {
    if (!this.machine.send(event, detail)) return false;
    if (this.machine.needsCall && !["edit", "touch"].includes(event)) this.line.call();
    return true;
  }

  answer(fields) {
    const { stopwatch } = this;
    if (this.act("answer", { seconds: stopwatch?.seconds, ...fields })) stopwatch.discard();
  }

  draw() {
    const { state, fault } = this.machine;
    // While the next task is on its way, the last one stays, dimmed.
    const lingers = state.name === "waiting" && !fault && this.view;
    const scene = state.task ?? JSON.stringify([state, Boolean(fault) && state.name === "loading"]);
    if (scene !== this.scene && !lingers) {
      this.scene = scene;
      this.show(state);
    }
    this.node.dataset.state = state.name;
    this.view?.refresh?.();
    this.header.refresh();
    this.resume();
  }

  show(state) {
    const { machine, node } = this;
    const { task, draft } = state;
    const [field, sameTask] = [this.view?.field, task?.key === this.task?.key];
    const wasTyping = field && field === node.getRootNode().activeElement;
    if (wasTyping && !sameTask) this.typingUntil = performance.now() + TYPING_PAUSE_MS;
    this.stopwatch?.run(false);
    const documents = machine.documents.get(task?.sources) ?? null;
    if (!documents || documents !== this.task?.documents) this.sources = documents && sourcesPanel({ ...task, documents });
    this.task = task && { ...task, documents };
    this.view = task && this.build(this, this.task, draft);
    this.stopwatch = task && !this.locked ? new Stopwatch(machine.taskKey("time", task.key)) : null;
    this.clicked = false;
    node.dataset.task = task?.key ?? "";
    if (!task) return node.replaceChildren(screenFor(this, state));
    const aside = this.view.aside ?? this.sources?.node;
    const controls = state.name === "feedback" ? feedbackPanel(this, task) : this.view.controls;
    const above = [this.header.above(this.task, this.view), this.view.body];
    node.classList.toggle("alone", !aside);
    // Sources that stay are left in place, and so keep their scroll and their search.
    for (const old of [...node.children]) if (old !== aside) old.remove();
    if (aside?.parentNode === node) {
      aside.before(...above);
      aside.after(controls);
    } else node.append(...above, aside ?? "", controls);
    if (wasTyping && sameTask && !this.locked) return this.view.field.focus();
    if (state.name === "feedback") {
      controls.querySelector("button").focus({ preventScroll: true });
      controls.scrollIntoView({ block: controls.offsetHeight > window.innerHeight ? "start" : "nearest" });
      return;
    }
    // On a phone the buttons are below the text, and the next text would arrive unseen.
    if (node.getBoundingClientRect().top < 0) node.scrollIntoView();
    if (this.data.usual_question) announceNewQuestion(this, task);
    // Only with a new task, or the box would take the keys of someone who is typing.
    const { guidelines } = machine.work;
    if (guidelines && browserStore.get(machine.personalKey("read")) !== guidelines) {
      browserStore.put(machine.personalKey("read"), guidelines);
      showGuidelines(this);
    }
  }

  /** What was under the box is as new as a next task. */
  uncover() {
    this.machine.shownAt = performance.now();
    this.clicked = false;
    this.resume();
  }

  /** The clock runs only while the task can be seen. */
  resume() {
    this.stopwatch?.run(!this.locked && !window.document.hidden && !this.dialogIsOpen);
  }

  listen() {
    const { machine, line, node } = this;
    const listening = new AbortController();
    const on = (target, type, listener, capture = false) => {
      const whileShown = (event) => (node.isConnected ? listener(event) : listening.abort());
      target.addEventListener(type, whileShown, { signal: listening.signal, capture });
    };
    on(window.document, "keydown", (event) => this.onKey(event));
    for (const type of ["mousedown", "click"]) on(node, type, (event) => this.guard(event), true);
    on(window.document, "visibilitychange", () => {
      this.resume();
      if (!window.document.hidden) line.call(); // another device may have gone on
    });
    for (const type of ["online", "focus"]) on(window, type, () => line.call());
    // Streamlit's socket is the first to know that the server is back, maybe from a backup.
    const app = window.document.querySelector(".stApp");
    const reconnected = () => node.isConnected && app.dataset.testConnectionState === "CONNECTED" && line.call();
    if (app) new window.MutationObserver(reconnected).observe(app, { attributeFilter: ["data-test-connection-state"] });
    on(window, "pagehide", () => this.stopwatch?.run(false));
    on(window, "beforeunload", (event) => machine.outbox.isFragile && event.preventDefault());
    on(window, "storage", ({ key, newValue }) => {
      if (!key?.startsWith(machine.outbox.prefix) || !newValue) return;
      machine.outbox.note([JSON.parse(newValue)]);
      if (machine.work) machine.send("heard");
      line.call();
    });
    for (const type of ["pointerdown", "pointermove", "keydown", "wheel"]) on(window.document, type, () => this.showPresence());
  }

  /** After a letter that is no shortcut, the person is typing, and the rest means nothing here. */
  onKey(event) {
    const isPlain = isPlainKey(event);
    // Or it would go on to press whichever button gets the focus next.
    if (event.repeat && isPlain && ["Enter", " "].includes(event.key)) event.preventDefault();
    if (event.repeat || event.defaultPrevented || this.dialogIsOpen) return;
    const isTyping = isPlain && performance.now() < this.typingUntil && /^(.|Enter|Backspace)$/u.test(event.key);
    if (isTyping) event.preventDefault();
    else if (!this.header.onKey(event) && !this.locked) this.view.onKey(event);
    const isStray = isTyping || (isPlain && !event.defaultPrevented);
    if (isStray && /^\p{L}$/u.test(event.key)) this.typingUntil = performance.now() + TYPING_PAUSE_MS;
  }

  /** The second half of a double tap lands on whatever the next screen has in that place. */
  guard(event) {
    const stepping = this.machine.correcting && event.target.closest(".actions");
    const isStray = event.detail > 0 && !stepping && (this.machine.unsettled || (event.detail > 1 && !this.clicked));
    if (isStray) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.type === "click") this.clicked = true;
  }

  /** Someone who is at work keeps their slot, and learns if their link was revoked. */
  showPresence() {
    if (performance.now() - this.heardAt < HEARTBEAT_MS) return;
    this.heardAt = performance.now();
    this.line.call();
  }
}

/** Streamlit calls this again whenever it reruns the page, and the desk just goes on. */
export function deskComponent(build) {
  return ({ parentElement: parent, data }) => {
    // The demo's reset puts another study in the same place. A desk is never another person's.
    if (parent.desk?.data.study === data.study) return;
    parent.desk?.node.remove();
    parent.desk = new Desk(parent, build, data);
  };
}
