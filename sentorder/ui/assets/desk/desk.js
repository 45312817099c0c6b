const SETTLE_MS = 400; // input this soon after a task appears was meant for the one before
const HEARTBEAT_MS = 30_000;

/**
 * What Order and Grade share: which task is on screen, its heading and sources, and going back.
 * `build(desk, task)` returns {heading, hint, body, aside, controls, onKey} for one task.
 */
class Desk {
  constructor(parent, build, data) {
    Object.assign(this, { build, data, node: el("div.desk"), known: new Map(), documents: new Map() });
    this.sender = new AnswerSender(this);
    this.header = new DeskHeader(this);
    this.correcting = tabStore.get(this.personalKey("correcting"));
    parent.append(this.node);
  }

  /** Streamlit calls again with each new `data`; only another task rebuilds the page. */
  update(data, setTriggerValue) {
    // A browser has one sign-in, and a tab that reconnects takes up the latest.
    if (data.person !== this.data.person) return this.stop(data.name);
    this.data = data;
    this.transmit = (message) => setTriggerValue("message", message);
    for (const [key, documents] of Object.entries(data.sources)) this.documents.set(key, documents);
    for (const task of [...data.tasks, data.revisited].filter(Boolean)) this.known.set(task.key, task);
    if (this.sender.receive()) this.shown = undefined;
    if (!this.earlier.some(([key]) => key === this.correcting)) this.correcting = null;
    this.advance();
    this.listen();
    if (data.guidelines && this.task && browserStore.get(this.personalKey("read")) !== data.guidelines) {
      browserStore.put(this.personalKey("read"), data.guidelines);
      showGuidelines(this);
    }
    return () => this.listeners.abort();
  }

  stop(name) {
    this.sender.stop();
    this.listeners?.abort();
    this.task = this.view = this.shown = null;
    const advice = `To go on as ${this.data.name}, open that person's link again; an answer not yet saved is sent then.`;
    this.node.replaceChildren(restPanel(`This browser is now signed in as ${name}`, advice));
  }

  /** Where something about the present task is kept until it is answered. */
  keyFor(what) {
    return `sentorder:${this.data.study}:${what}:${this.task?.key}`;
  }

  personalKey(what) {
    return `sentorder:${this.data.study}:${what}:${this.data.kind}:${this.data.person}`;
  }

  isAnswered(key) {
    return this.sender.given.has(key) || this.data.earlier.some(([ended]) => ended === key);
  }

  /** [key, label] of each answer that can be corrected, latest first, saved or not. */
  get earlier() {
    const saved = new Set(this.data.earlier.map(([key]) => key));
    const unsaved = this.data.tasks.filter(({ key, feedback }) => !feedback && !saved.has(key) && this.isAnswered(key));
    return [...unsaved.reverse().map(({ key, title, texts }) => [key, title || texts[0]]), ...this.data.earlier];
  }

  /** What the next message asks of the server, besides storing answers. */
  request() {
    return { revisit: this.known.has(this.correcting) ? null : this.correcting, have: [...this.documents.keys()].slice(-8) };
  }

  get expectsReply() {
    return Boolean(this.request().revisit) || (!this.front && this.data.tasks.length > 0);
  }

  /** A task stays until it is answered, even if the server has since offered its slot to another. */
  advance() {
    if (!this.front || this.isAnswered(this.front.key)) this.front = this.data.tasks.find(({ key }) => !this.isAnswered(key));
    // Until an earlier text has come, no other is shown, or it would take the correction.
    const task = this.correcting ? this.known.get(this.correcting) : this.front;
    const saving = !task && !this.correcting && (this.sender.pending || this.expectsReply);
    const waiting = saving ? "Saving your answer…" : !task && this.correcting && "Fetching your earlier answer…";
    const showing = task?.key ?? (waiting || JSON.stringify(this.data.rest));
    if (showing !== this.shown && !this.teaching && !(saving && this.view && !this.revising)) {
      this.shown = showing;
      this.show(task, waiting);
    }
    if ((this.expectsReply || this.data.trouble) && !this.sender.timer) this.sender.resend(0);
    this.refresh();
  }

  show(task, waiting) {
    if (!this.locked) this.stopwatch?.run(false);
    const given = this.sender.given.get(task?.key);
    const sameSources = task?.sources && task.sources === this.task?.sources;
    this.task = task && { ...task, documents: this.documents.get(task.sources) ?? null, answer: given?.skip ? null : (given ?? task.answer) };
    Object.assign(this, { locked: false, revising: Boolean(task) && task.key === this.correcting, shownAt: performance.now() });
    if (!sameSources) this.sources = this.task?.documents ? sourcesPanel(this.task) : null;
    this.view = task && this.build(this, this.task);
    this.stopwatch = task && new Stopwatch(this.keyFor("time"));
    this.node.dataset.task = task?.key ?? "";
    this.resume();
    if (!task) {
      const words = waiting ? [waiting, "Please keep this page open."] : [this.data.rest.title, this.data.rest.detail];
      this.node.replaceChildren(restPanel(...words, ...(waiting ? [] : restActions(this)), this.header.tools, this.header.progress));
      return;
    }
    const aside = this.view.aside ?? this.sources?.node;
    const parts = [this.header.above(this.task, this.view), this.view.body, aside, this.view.controls].filter(Boolean);
    this.node.classList.toggle("alone", !aside);
    // Sources that stay are left in place, and so keep their scroll and their search.
    for (const old of [...this.node.children]) if (old !== aside) old.remove();
    if (aside?.parentNode === this.node) {
      aside.before(...parts.slice(0, 2));
      aside.after(this.view.controls);
    } else this.node.append(...parts);
    // On a phone the buttons are below the text, and the next text would arrive unseen.
    if (this.node.getBoundingClientRect().top < 0) this.node.scrollIntoView();
  }

  refresh() {
    this.node.classList.toggle("locked", Boolean(this.locked && !this.teaching));
    this.header.refresh();
  }

  get dialogIsOpen() {
    return Boolean(this.node.parentNode?.querySelector("dialog[open]"));
  }

  /** The clock runs only while the task can be seen. */
  resume() {
    if (!this.locked) this.stopwatch?.run(!document.hidden && !this.dialogIsOpen);
  }

  get unsettled() {
    return performance.now() - this.shownAt < SETTLE_MS;
  }

  /** False if the input came too soon, or the task has its answer already. */
  answer(fields) {
    if (this.locked || this.unsettled) return false;
    const { task, stopwatch } = this;
    this.locked = true;
    stopwatch.discard();
    this.forgetCorrection();
    this.sender.post({ task: task.key, seconds: stopwatch.seconds, ...fields });
    if (task.feedback && !fields.skip) this.teach(task, fields);
    else queueMicrotask(() => this.advance()); // once the caller has tidied up
    return true;
  }

  teach(task, answer) {
    const panel = feedbackPanel(task, answer, () => {
      if (this.unsettled) return;
      this.teaching = false;
      this.advance();
    });
    Object.assign(this, { teaching: true, shownAt: performance.now() });
    this.view.controls.replaceWith(panel);
    panel.querySelector("button").focus();
    this.refresh();
  }

  revisit(key) {
    this.stopCorrecting();
    this.correcting = key;
    tabStore.put(this.personalKey("correcting"), key);
    this.advance();
    if (this.request().revisit) this.sender.send();
  }

  /** An answer that is left as it was takes its half-made changes with it. */
  stopCorrecting() {
    if (this.revising) browserStore.drop(this.keyFor("draft"));
    this.forgetCorrection();
  }

  forgetCorrection() {
    this.correcting = null;
    tabStore.drop(this.personalKey("correcting"));
  }

  listen() {
    this.listeners?.abort();
    this.listeners = new AbortController();
    const { signal } = this.listeners;
    const on = (target, type, listener) => target.addEventListener(type, (event) => this.node.isConnected && listener(event), { signal });
    on(document, "keydown", (event) => {
      if (event.repeat || this.dialogIsOpen || this.teaching) return;
      if (!this.header.onKey(event)) this.view?.onKey(event);
    });
    on(document, "visibilitychange", () => {
      this.resume();
      if (!document.hidden && this.task) this.sender.send(); // another device may have gone on
    });
    on(window, "pagehide", () => this.locked || this.stopwatch?.run(false));
    on(window, "beforeunload", (event) => this.sender.outbox.isFragile && event.preventDefault());
    on(window, "storage", (event) => this.hearOtherTab(event));
    for (const type of ["pointerdown", "pointermove", "keydown", "wheel"]) on(document, type, () => this.showPresence());
  }

  hearOtherTab({ key, newValue }) {
    if (!key?.startsWith(this.sender.outbox.prefix)) return;
    if (newValue) this.sender.note(JSON.parse(newValue));
    this.advance();
  }

  /** Someone who is at work keeps their slot, and learns if their link was revoked. */
  showPresence() {
    this.heardAt ??= performance.now();
    if (!this.task || performance.now() - this.heardAt < HEARTBEAT_MS) return;
    this.heardAt = performance.now();
    this.sender.send();
  }
}

function deskComponent(build) {
  return ({ parentElement: parent, data: [data], setTriggerValue }) => {
    // The demo's reset puts another study in the same place.
    if (parent.desk?.data.study !== data.study) {
      parent.desk?.stop();
      parent.desk?.node.remove();
      parent.desk = new Desk(parent, build, data);
    }
    return parent.desk.update(data, setTriggerValue);
  };
}
