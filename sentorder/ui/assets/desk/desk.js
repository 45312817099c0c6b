const FIRST_RESEND_MS = 2000;
const LAST_RESEND_MS = 8000;
const SETTLE_MS = 400; // input this soon after a task appears was meant for the one before

/**
 * What Order and Grade share: the heading, the sources, and seeing an answer safely stored.
 * `build(desk, task)` returns {heading, hint, body, controls, onKey} for one task.
 */
class Desk {
  constructor(parent, build) {
    this.build = build;
    this.node = el("div.desk");
    this.status = el("span.status", { role: "status" });
    this.count = el("span.count");
    this.bar = el("span");
    this.sent = new Set();
    parent.append(this.node);
  }

  /** Streamlit calls again with each new `data`; only a new task rebuilds the page. */
  update({ data, setTriggerValue }) {
    // A browser has one sign-in, and a tab that reconnects takes up the latest.
    if (data.study === this.data?.study && data.person !== this.data.person) return this.stop(data.name);
    Object.assign(this, { data, setTriggerValue, outbox: new Outbox(data.study, data.person) });
    for (const { key } of this.outbox.answers) this.sent.add(key);
    for (const key of this.sent) {
      if (!(key in data.receipts)) continue;
      this.outbox.remove(key);
      this.sent.delete(key);
      this.receipt = data.receipts[key];
      if (this.receipt) this.shown = undefined; // refused, so the task is open again
    }
    const showing = data.task?.key ?? data.rest[0];
    if (this.shown !== showing) this.show(data.task);
    this.shown = showing;
    this.count.textContent = data.total ? `${data.done} of ${data.total} done` : "";
    this.bar.style.width = `${(100 * data.done) / (data.total || 1)}%`;
    this.listen();
    this.refresh();
    if (this.outbox.answers.length && !this.timer) this.resend(0);
    return () => this.listeners.abort();
  }

  stop(name) {
    clearTimeout(this.timer);
    this.timer = this.view = this.shown = null;
    const advice = `To go on as ${this.data.name}, open that person's link again; an answer not yet saved is sent then.`;
    this.node.replaceChildren(el("div.rest", {}, el("h2", {}, `This browser is now signed in as ${name}`), el("p", {}, advice)));
  }

  /** Where something about the present task is kept until it is answered. */
  keyFor(what) {
    return `sentorder:${this.data.study}:${what}:${this.data.task?.key}`;
  }

  show(task) {
    this.shownAt = performance.now();
    this.earlierMs = shelf.get(this.keyFor("time")) ?? 0;
    this.answered = false;
    this.sources = task?.documents ? sourcesPanel(task) : null;
    this.view = task && this.build(this, task);
    this.node.dataset.task = task?.key ?? "";
    const progress = el("div.progress", {}, this.status, this.count, el("span.track", {}, this.bar));
    if (!task) {
      const [title, detail] = this.data.rest;
      this.node.replaceChildren(el("div.rest", {}, el("h2", {}, title), el("p", {}, detail), progress));
      return;
    }
    const { heading, hint, body, aside, controls } = this.view;
    const title = el("div", {}, el("h2", { dir: "auto" }, task.title || heading), el("p", {}, hint));
    this.node.replaceChildren(el("header", {}, title, progress), body, aside ?? this.sources?.node ?? "", controls);
    // On a phone the buttons are below the text, and the next text would arrive unseen.
    if (this.node.getBoundingClientRect().top < 0) this.node.scrollIntoView();
  }

  listen() {
    this.listeners?.abort();
    this.listeners = new AbortController();
    const { signal } = this.listeners;
    const onKey = (event) => this.node.isConnected && !event.repeat && this.view?.onKey(event);
    const keepTime = () => this.view && !this.locked && shelf.put(this.keyFor("time"), this.spentMs);
    document.addEventListener("keydown", onKey, { signal });
    window.addEventListener("pagehide", keepTime, { signal });
  }

  get locked() {
    return this.answered || this.outbox.answers.some(({ task }) => task === this.data.task?.key);
  }

  get spentMs() {
    return Math.round(this.earlierMs + performance.now() - this.shownAt);
  }

  get unsettled() {
    return performance.now() - this.shownAt < SETTLE_MS;
  }

  /** False if the input came too soon, or the task has its answer already. */
  answer(fields) {
    if (this.locked || this.unsettled) return false;
    const seconds = this.spentMs / 1000;
    shelf.drop(this.keyFor("time"));
    this.answered = true;
    this.sent.add(this.outbox.add({ task: this.data.task.key, seconds, ...fields }));
    this.send(FIRST_RESEND_MS);
    return true;
  }

  send(wait) {
    this.late = wait > FIRST_RESEND_MS;
    this.setTriggerValue("answers", this.outbox.answers);
    this.refresh();
    this.resend(wait);
  }

  resend(wait) {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.timer = null;
      // Another tab may have taken the receipt; an empty send still fetches the next task.
      const waiting = this.outbox.answers.length || this.answered;
      if (this.node.isConnected && waiting) this.send(Math.min(2 * wait, LAST_RESEND_MS) || FIRST_RESEND_MS);
    }, wait);
  }

  refresh() {
    const [kind, text] = this.state();
    this.status.className = `status ${kind}`;
    this.status.textContent = text;
    this.node.classList.toggle("locked", this.locked);
  }

  state() {
    const kept = "Your answer is kept in this browser and will be sent again.";
    if (this.outbox.answers.length) {
      if (this.data.trouble) return ["warning", `The study cannot store it just now. ${kept}`];
      return this.late ? ["warning", `Not saved yet. ${kept}`] : ["", "Saving…"];
    }
    if (this.receipt) return ["warning", `Not saved: ${this.receipt}.`];
    if (this.outbox.othersWaiting) {
      return ["warning", "This browser holds someone else's unsaved answer. It is sent when they open their link here."];
    }
    return this.receipt === "" ? ["saved", "✓ Saved"] : ["", ""];
  }
}

function deskComponent(build) {
  return (component) => {
    const parent = component.parentElement;
    parent.desk ??= new Desk(parent, build);
    return parent.desk.update(component);
  };
}
