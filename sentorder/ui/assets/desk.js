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
    Object.assign(this, { data, setTriggerValue, outbox: new Outbox(data.owner) });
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

  show(task) {
    this.shownAt = performance.now();
    this.answered = false;
    this.sources = task && sourcesPanel(task);
    this.view = task && this.build(this, task);
    this.node.dataset.task = task?.key ?? "";
    const progress = el("div.progress", {}, this.status, this.count, el("span.track", {}, this.bar));
    if (!task) {
      const [title, detail] = this.data.rest;
      this.node.replaceChildren(el("div.rest", {}, el("h2", {}, title), el("p", {}, detail), progress));
      return;
    }
    const { heading, hint, body, controls } = this.view;
    const title = el("div", {}, el("h2", { dir: "auto" }, task.title || heading), el("p", {}, hint));
    this.node.replaceChildren(el("header", {}, title, progress), body, this.sources.node, controls);
  }

  listen() {
    this.listeners?.abort();
    this.listeners = new AbortController();
    const onKey = (event) => {
      const typing = event.composedPath()[0].matches?.("input, textarea, [contenteditable]");
      if (this.node.isConnected && !typing && !event.repeat) this.view?.onKey(event);
    };
    document.addEventListener("keydown", onKey, { signal: this.listeners.signal });
  }

  get locked() {
    return this.answered || this.outbox.answers.some(({ task }) => task === this.data.task?.key);
  }

  get unsettled() {
    return performance.now() - this.shownAt < SETTLE_MS;
  }

  /** False if the input came too soon, or the task has its answer already. */
  answer(fields) {
    if (this.locked || this.unsettled) return false;
    const seconds = Math.round(performance.now() - this.shownAt) / 1000;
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
