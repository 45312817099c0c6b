/**
 * The desk's one state machine. It has no DOM and no network.
 *
 * What is stored is what the person last meant, and "Saved" shows only then. So input counts only
 * on a task that has been in view for a moment, a task that the person is working on is not
 * taken away, and a correction starts from the answer that is stored.
 */
import { browserStore, tabStore } from "../base/storage.js";
import { Outbox } from "./outbox.js";

const SETTLE_MS = 400; // input this soon after a screen appears was meant for the one before
const SOURCES_NAMED = 8;

/**
 * For each state, the events that it takes. Each gives the next state, or nothing to stay.
 * From the person: answer, edit, touch, back, leave, agree, tell, review, proceed.
 * From outside: heard (a reply, or another tab's answer), unheard (a call failed), refused.
 */
const STATES = {
  loading: { heard: (m) => m.resume() },
  consent: { heard: (m) => m.resume(), agree: (m) => ({ ...m.state, agreed: true }) },
  entrance: { heard: (m, reply) => m.entered(reply), tell: (m, told) => (m.state.told ? null : { ...m.state, told }) },
  answering: {
    review: (m) => m.entrance({ reviewing: true }),
    answer: (m, fields) => m.answer(fields),
    edit: (m, draft) => m.edit(draft),
    touch: (m) => ({ ...m.state, touched: true }),
    back: (m, key) => m.seek(key),
    heard: (m, reply) => m.follow(reply),
  },
  correcting: {
    answer: (m, fields) => m.answer(fields),
    edit: (m, draft) => m.edit(draft),
    back: (m, key) => (m.state.draft ? null : m.seek(key)),
    leave: (m) => Object.assign(m, { notice: "" }).onward(),
    heard: (m, reply) => m.startOver(reply) ?? m.rebase(reply),
  },
  fetching: {
    heard: (m, reply) => m.fetched(reply),
    unheard: (m) => m.correctFromMemory(m.state),
    back: (m, key) => m.seek(key),
    leave: (m) => m.onward(),
  },
  feedback: { proceed: (m) => m.proceed() },
  waiting: { heard: (m) => m.onward(), back: (m, key) => m.seek(key) },
  rest: { heard: (m) => m.onward(), back: (m, key) => m.seek(key), review: (m) => m.entrance({ reviewing: true }) },
  stopped: { heard: (m, reply) => reply && m.resume() },
};
const ONLY_WHEN_SETTLED = ["answer", "agree", "proceed"];

export class DeskMachine {
  constructor({ study, person, kind }, onChange) {
    Object.assign(this, { study, person, kind, onChange, outbox: new Outbox(study, person) });
    this.state = { name: "loading" };
    this.work = null; // the last reply
    this.known = new Map(); // tasks by key
    this.documents = new Map();
    this.ended = new Set();
    this.front = null; // stays until it is answered, even if its slot has gone to another person
    this.fault = ""; // of the line: late, busy or trouble
    this.notice = "";
    this.hasSaved = false;
  }

  /** False if the event has no effect in this state. */
  send(event, detail) {
    if (this.unsettled && ONLY_WHEN_SETTLED.includes(event)) return false;
    const next = event === "refused" ? { name: "stopped", ...detail } : STATES[this.state.name][event]?.(this, detail);
    if (next) this.enter(next);
    this.onChange();
    return Boolean(next);
  }

  enter(next) {
    const { name, task, consent } = this.state;
    if (next.task !== task || next.consent !== consent || (next.name === "entrance") !== (name === "entrance") || (next.name === "feedback" && name !== "feedback")) this.shownAt = performance.now();
    this.state = next;
    // A correction that is under way outlasts a reload.
    if (this.correcting) tabStore.put(this.personalKey("correcting"), { key: this.correcting, draft: next.draft });
    else if (!["stopped", "consent", "entrance"].includes(next.name)) tabStore.drop(this.personalKey("correcting"));
  }

  takes(event) {
    return event in STATES[this.state.name];
  }

  get unsettled() {
    return performance.now() - this.shownAt < SETTLE_MS;
  }

  get correcting() {
    return this.takes("leave") ? this.state.key : null;
  }

  personalKey(what) {
    return `sentorder:${this.study}:${what}:${this.kind}:${this.person}`;
  }

  taskKey(what, key) {
    return `sentorder:${this.study}:${what}:${key}`;
  }

  isAnswered(key) {
    return this.outbox.given.has(key) || this.ended.has(key);
  }

  /** The tasks that are answered here, though the last reply did not know it; latest first. */
  get unlisted() {
    const listed = new Set(this.work.earlier.map(([key]) => key));
    const keys = [...this.outbox.given.keys()].filter((key) => !listed.has(key) && this.outbox.waitsFor(key));
    return keys.map((key) => this.known.get(key)).filter((task) => task && !task.feedback && !this.ended.has(task.key)).reverse();
  }

  /** [key, label] of each answer that can be corrected, latest first, saved or not. */
  get earlier() {
    return [...this.unlisted.map(({ key, title, texts }) => [key, title || texts[0]]), ...this.work.earlier];
  }

  get isBarred() {
    return Boolean(this.work.consent || this.work.entrance?.owed);
  }

  // The transitions

  entrance(more) {
    return this.work.entrance && { name: "entrance", asked: this.work.entrance, ...more };
  }

  /** The form stays until what was told is stored. The task in front may be one that they cannot read. */
  entered(reply) {
    if (!reply?.told && (this.state.told || this.state.reviewing)) return null;
    this.front = null;
    return this.resume();
  }

  resume() {
    const correction = tabStore.get(this.personalKey("correcting"));
    return correction?.key && !this.isBarred ? { name: "fetching", ...correction } : this.onward();
  }

  onward() {
    const { consent, tasks, rest } = this.work;
    if (consent) return consent === this.state.consent ? this.state : { name: "consent", consent };
    if (this.isBarred) return this.entrance();
    const lesson = browserStore.get(this.personalKey("feedback"));
    if (lesson) return { name: "feedback", task: lesson };
    if (!this.front || this.isAnswered(this.front.key)) this.front = tasks.find(({ key }) => !this.isAnswered(key));
    if (!this.front) return this.outbox.answers.length || tasks.length ? { name: "waiting" } : { name: "rest", rest };
    const { key } = this.front;
    return { name: "answering", key, task: { ...this.front }, draft: browserStore.get(this.taskKey("draft", key)) };
  }

  /** The task may have been answered elsewhere. What the person has begun here is then a correction. */
  follow(reply) {
    const { key, touched } = this.state;
    if (!this.isAnswered(key)) return this.startOver(reply) ?? (this.isBarred ? this.onward() : null);
    browserStore.drop(this.taskKey("draft", key));
    return touched ? this.rebase(reply) ?? { ...this.state, name: "correcting" } : this.onward();
  }

  /** The stored answer, under what has been edited here, if it is not the one in view. */
  rebase(reply) {
    const [{ key, task }, opened] = [this.state, reply?.opened];
    if (opened?.key !== key || this.outbox.waitsFor(key)) return null;
    if (Object.entries(opened.answer ?? {}).every(([part, value]) => String(task.answer?.[part]).trim() === String(value))) return null;
    this.notice = "You have answered this one elsewhere. What you save here corrects that.";
    return { ...this.state, name: "correcting", task: opened };
  }

  /** The study was put back from a backup, or the task was ended in a worker's other browser. */
  startOver(reply) {
    if (!reply?.unknown || reply.open !== this.state.key) return null;
    Object.assign(this, { front: null, hasSaved: false, notice: "The study no longer has that one open for you. Please go on from here." });
    return this.onward();
  }

  edit(draft) {
    if (!this.correcting) browserStore.put(this.taskKey("draft", this.state.key), draft);
    return { ...this.state, draft, touched: true };
  }

  answer(fields) {
    const { key, task } = this.state;
    this.outbox.add({ task: key, ...fields });
    this.notice = "";
    browserStore.drop(this.taskKey("draft", key));
    if (!task.feedback || fields.skip) return this.onward();
    browserStore.put(this.personalKey("feedback"), { ...task, answer: fields });
    return { name: "feedback", task: { ...task, answer: fields } };
  }

  proceed() {
    browserStore.drop(this.personalKey("feedback"));
    return this.onward();
  }

  /** The server is asked first, as another device may have changed the answer. */
  seek(key) {
    return (this.outbox.waitsFor(key) && this.correctFromMemory({ key })) || { name: "fetching", key };
  }

  fetched(reply) {
    const { key, draft } = this.state;
    if (reply?.open !== key || this.outbox.waitsFor(key)) return null;
    return reply.opened ? { name: "correcting", key, draft, task: reply.opened } : this.onward();
  }

  correctFromMemory({ key, draft }) {
    const [task, given] = [this.known.get(key), this.outbox.given.get(key)];
    if (!task || !(given || task.answer)) return null;
    return { name: "correcting", key, draft, task: { ...task, answer: given?.skip ? task.answer : (given ?? task.answer) } };
  }

  // The line

  get needsCall() {
    const { name, agreed, told } = this.state;
    return name !== "stopped" && (this.outbox.answers.length > 0 || agreed || told || ["loading", "fetching", "waiting"].includes(name));
  }

  message() {
    const { key, consent, agreed, told } = this.state;
    const have = [...this.documents.keys()].slice(-SOURCES_NAMED);
    return { study: this.study, person: this.person, answers: this.outbox.ready, open: key, have, agree: agreed ? consent : undefined, told };
  }

  /** `reply.work` is missing if the study stored the answers, but could not say what comes next. */
  receive(message, reply, sources, journeyMs) {
    this.takeReceipts(message, reply, journeyMs);
    if (!reply.work) return this.miss("trouble");
    const { tasks, earlier, opened } = (this.work = reply.work);
    const { outbox } = this;
    this.fault = "";
    for (const [key, documents] of sources) this.documents.set(key, documents);
    for (const [key] of earlier) this.ended.add(key);
    if (opened) {
      this.known.set(opened.key, opened);
      this.ended.add(opened.key);
      if (!outbox.waitsFor(opened.key)) outbox.given.delete(opened.key);
    }
    for (const task of tasks) {
      this.known.set(task.key, task);
      this.ended.delete(task.key);
      // Answered and yet held: the study was put back from a backup.
      if (outbox.given.has(task.key) && !outbox.waitsFor(task.key)) outbox.keep(outbox.given.get(task.key));
    }
    this.send("heard", { open: message.open, told: message.told, opened, unknown: reply.unknown });
  }

  takeReceipts(message, reply, journeyMs) {
    message.answers.forEach((answer, place) => this.takeReceipt(answer, reply.receipts[place]));
    this.outbox.setClock(reply.now, journeyMs);
  }

  takeReceipt(answer, { refusal, overtaken }) {
    this.outbox.confirm(answer);
    if (this.outbox.given.get(answer.task)?.key !== answer.key) return; // since corrected here
    if (!refusal) this.ended.add(answer.task);
    if (refusal || overtaken) this.outbox.given.delete(answer.task);
    if (refusal) this.notice = `Not saved: ${refusal}.`;
    else if (overtaken) this.notice = "You have since answered that one on another device, and the later answer counts.";
    else this.hasSaved = true;
  }

  miss(fault) {
    this.fault = fault;
    this.send("unheard");
  }

  /** A style and a sentence. */
  get status() {
    const waiting = new Set(this.outbox.answers.map(({ task }) => task)).size;
    if (waiting) {
      const [answers, they] = waiting > 1 ? [`Your last ${waiting} answers are`, "them"] : ["Your answer is", "it"];
      const kept = `${answers} kept ${this.outbox.isFragile ? "only while this page is open," : "in this browser"} and will be sent again.`;
      const why = { late: "Not saved yet.", busy: "Not saved yet: the study is very busy.", trouble: `The study cannot store ${they} just now.` }[this.fault];
      return why ? ["warning", `${why} ${kept}`] : ["", "Saving…"];
    }
    if (this.notice) return ["warning", this.notice];
    if (this.outbox.othersWaiting) return ["warning", "This browser holds someone else's unsaved answer. It is sent when they open their link here."];
    if (this.state.draft) return this.correcting ? ["unsaved", "Unsaved changes"] : ["", ""];
    return this.hasSaved ? ["saved", "✓ Saved"] : ["", ""];
  }
}
