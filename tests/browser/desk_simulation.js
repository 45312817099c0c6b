// One person at two devices, on simulated clocks and networks. Each tab is a frame that runs the
// real desk, and `serve` is the real study. `simulate` throws if the desk's invariant breaks.
let random, now, events, devices, meant, stored, steps, options;

const pick = (list) => list[Math.floor(random() * list.length)];
const between = (low, high) => low + random() * (high - low);
const later = (ms, run) => events[events.push({ due: now + ms, run }) - 1];
const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);
const dense = (ranks) => ranks.map((rank) => new Set(ranks.filter((other) => other <= rank)).size);
const OF_TWO = [[1, 2], [1, 1], [2, 1]];

function check(holds, what, ...values) {
  if (!holds) throw new Error(`${what} ${JSON.stringify(values)}\nafter: ${steps.slice(-30).join(", ")}`);
}

async function advance(ms) {
  const end = now + ms;
  for (;;) {
    for (let turn = 0; turn < 20; turn++) await null;
    checkSaved();
    const next = events.filter((event) => event.due <= end && !event.device?.asleep).sort((a, b) => a.due - b.due)[0];
    if (!next) break;
    events.splice(events.indexOf(next), 1);
    now = Math.max(now, next.due);
    await next.run();
  }
  now = end;
}

function checkSaved() {
  for (const { device, status } of devices.flatMap(({ tabs }) => tabs)) {
    if (status !== "✓ Saved") continue;
    for (const [task, { by, answer }] of meant) check(by !== device || same(stored[task], answer), "Saved, but", stored[task], answer);
  }
}

function storage(items, onChange = () => {}) {
  const methods = {
    getItem: (key) => items[key] ?? null,
    setItem: (key, value) => onChange(key, (items[key] = value)),
    removeItem: (key) => delete items[key],
  };
  return new Proxy(items, { get: (_, name) => methods[name] });
}

class Tab {
  constructor(device) {
    Object.assign(this, { device, session: {} });
  }

  async load() {
    this.frame?.remove();
    const frame = (this.frame = document.body.appendChild(document.createElement("iframe")));
    const { device } = this;
    const view = (this.view = frame.contentWindow);
    const own = (ms, run) => Object.assign(later(ms, () => void (frame.isConnected && run())), { device });
    view.Date.now = () => Math.round(now + device.skew);
    view.performance.now = () => now - device.slept;
    view.Math.random = random;
    view.setTimeout = (run, ms = 0) => own(ms, run);
    view.clearTimeout = (event) => event && (event.run = () => {});
    view.fetch = (_, { body, signal }) => new Promise((resolve, reject) => {
      const { line } = device;
      const delay = () => (line === "slow" ? between(0, 12_000) : between(5, 100));
      signal.onabort = reject;
      if (line === "down") return own(5, reject);
      if (line === "silent") return;
      later(delay(), async () => {
        const served = await window.serve(body, now);
        Object.assign(stored, served.stored);
        if (line !== "loses receipts") own(delay(), () => resolve({ json: async () => JSON.parse(served.reply) }));
      });
    });
    const tell = (key, newValue) => device.tabs.filter((other) => other !== this).forEach((other) => other.hear(key, newValue));
    Object.defineProperties(view, { localStorage: { value: storage(device.storage, tell) }, sessionStorage: { value: storage(this.session) } });
    const module = await view.eval(`import("${location.origin}/${options.page}/${options.page}.js")`);
    module.default({ parentElement: view.document.body, data: options.data });
  }

  async hear(key, newValue) {
    await null;
    this.view?.dispatchEvent(Object.assign(new Event("storage"), { key, newValue }));
  }

  all(selector) { return [...(this.view?.document.querySelectorAll(selector) ?? [])]; }
  get desk() { return this.all(".desk")[0].dataset; }
  get status() { return this.all(".status")[0]?.textContent; }
  get takesAnswer() { return ["answering", "correcting"].includes(this.desk.state); }

  /** A person acts on a screen only once they have seen it. */
  async look() {
    for (let seen; seen !== (seen = this.all(".task")[0] ?? this.desk.state);) await advance(between(450, 1500));
  }

  press(key, held = {}) {
    const target = this.view.document.activeElement;
    const event = new this.view.KeyboardEvent("keydown", { key, bubbles: true, cancelable: true, composed: true, ...held });
    if (!target.dispatchEvent(event) || !target.matches("input") || key.length > 1) return;
    target.value += key;
    target.dispatchEvent(new this.view.Event("input", { bubbles: true }));
  }

  tap(node, detail = 1) {
    node?.dispatchEvent(new this.view.MouseEvent("click", { detail, bubbles: true, cancelable: true }));
  }

  /** As the buttons show them, without gaps between the places. */
  get ranks() {
    const pressed = (buttons) => [...buttons].findIndex((button) => button.ariaPressed === "true");
    if (this.all(".choice").length) return OF_TWO[pressed(this.all(".choice"))];
    return dense(this.all(".places").map((row) => pressed(row.children)));
  }

  shown(grade = this.all(".chosen")[0]?.dataset.grade) {
    if (options.page === "order") return this.all(".sentences .text").map((node) => node.textContent);
    if (options.page === "rank") return [this.ranks, this.all(".comment")[0].value.trim()];
    const gaps = this.all(".gap").flatMap((gap, at) => (gap.ariaPressed === "true" ? [at + 1] : []));
    return [grade, this.all(".comment")[0].value.trim(), gaps];
  }

  mean(answer) {
    meant.set(this.desk.task, { by: this.device, answer });
  }
}

const GRADING = {
  async grade(tab) {
    const number = pick([0, 1, 2, 3]);
    const button = tab.all(".grade")[number];
    tab.mean(tab.shown(button.dataset.grade));
    const byKey = random() < 0.5;
    byKey ? tab.press(`${number + 1}`) : tab.tap(button);
    if (random() < 0.6) return;
    await advance(between(30, 350));
    byKey ? tab.press(`${number + 1}`) : tab.tap(pick(tab.all(".gap, .grade, .action")), pick([1, 2]));
    check(!tab.all("dialog").length, "a stray tap opened a box");
  },
  async comment(tab) {
    tab.press("c");
    const [task, words] = [tab.desk.task, pick(["line 4 came later", "so 1 is first?"])];
    for (const key of words) {
      tab.press(key);
      if (random() < 0.1) ANYWHERE.network(tab);
      await advance(between(50, 600));
    }
    const [field] = tab.all(".comment");
    check(tab.desk.task === task && field.value.endsWith(words), "the typing left the comment", field.value);
    if (tab.all(".chosen").length || tab.all(".verdict .primary:enabled")[0]?.textContent === "Save the correction") tab.mean(tab.shown());
    tab.press("Enter");
  },
  gap: (tab) => tab.tap(pick(tab.all(".gap"))),
};

const RANKING = {
  /** Taps that leave a ranking half done, and may be undone. */
  place(tab) {
    const before = tab.ranks;
    tab.tap(pick(tab.all(".places button")));
    if (random() < 0.5) return;
    tab.press("z", { ctrlKey: true });
    check(same(tab.ranks, before), "undo gave", tab.ranks, before);
  },
  async rank(tab) {
    const [size, byKey] = [tab.all(".version").length, random() < 0.5];
    const ranks = dense(Array.from({ length: size }, () => Math.floor(between(0, size))));
    const choice = OF_TWO.findIndex((each) => same(each, ranks));
    const key = size > 2 ? "Enter" : pick([["ArrowLeft", "1"], ["=", "0"], ["ArrowRight", "2"]][choice]);
    if (size > 2) {
      for (const button of tab.all(".places [aria-pressed=true]")) tab.tap(button);
      const bestFirst = [...ranks.keys()].sort((a, b) => ranks[a] - ranks[b]);
      bestFirst.forEach((text, at) => {
        tab.press("Enter"); // which must save nothing yet
        if (!byKey) return tab.tap(tab.all(".places")[text].children[ranks[text] - 1]);
        if (ranks[text] === ranks[bestFirst[at - 1]]) tab.press("=");
        tab.press(`${text + 1}`);
      });
    }
    tab.mean([ranks, tab.shown()[1]]);
    byKey ? tab.press(key) : tab.tap(size > 2 ? tab.all(".verdict .primary")[0] : tab.all(".choice")[choice]);
    if (random() < 0.6) return;
    await advance(between(30, 350));
    const before = tab.ranks;
    byKey ? tab.press(pick([key, "1"])) : tab.tap(pick(tab.all(".places button, .choice, .action")), pick([1, 2]));
    check(same(tab.ranks, before) && !tab.all("dialog").length, "a stray key or tap counted");
  },
  comment: GRADING.comment,
};

const ORDERING = {
  move(tab) {
    pick(tab.all(".sentences li").slice(1)).focus();
    tab.press("ArrowUp", { shiftKey: true });
  },
  save(tab) {
    ORDERING.move(tab);
    const answer = tab.shown();
    const before = meant.get(tab.desk.task);
    const { task } = tab.desk;
    tab.mean(answer);
    tab.press("Enter", { ctrlKey: true });
    if (tab.all(".question")[0]?.textContent) before ? meant.set(task, before) : meant.delete(task);
  },
};

const ANYWHERE = {
  async back(tab) {
    const [from, inStep] = [tab.all(".task")[0], [...meant].every(([task, { answer }]) => same(stored[task], answer))];
    const isQuiet = inStep && tab.device.line === "up" && !events.some((event) => event.due > now);
    tab.press("Backspace");
    tab.tap(pick(tab.all("dialog .choices button")));
    for (const dialog of tab.all("dialog")) dialog.remove();
    await advance(300);
    if (tab.desk.state === "correcting" && tab.all(".task")[0] !== from && (isQuiet || meant.get(tab.desk.task).by === tab.device && tab.status?.includes("kept"))) {
      check(same(tab.shown(), meant.get(tab.desk.task).answer), "Back shows", tab.shown(), meant.get(tab.desk.task).answer);
    }
  },
  leave: (tab) => (tab.desk.state === "correcting" ? tab.tap(tab.all(".action")[1]) : tab.press("Escape")),
  wait: () => advance(between(1000, 20_000)),
  reload: (tab) => tab.device.line === "up" && tab.load(),
  network(tab) {
    tab.device.line = pick(["up", "up", "up", "down", "down", "silent", "slow", "loses receipts"]);
  },
  setClock({ device }) {
    // Nothing can date an answer if the steady clock had stopped and the other is then changed.
    const undated = Object.entries(device.storage).some(([key, value]) => key.includes(":answer:") && !JSON.parse(value).at);
    if (!undated) device.skew = between(-1e8, 1e8);
  },
};

async function changeDevice(from, to) {
  from.asleep = random() < 0.5;
  const away = between(60_000, 120_000);
  await advance(away);
  for (const device of devices) if (device.asleep) device.slept += away;
  to.asleep = false;
}

window.simulate = async (given) => {
  let state = (options = given).seed * 2654435761;
  random = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  [now, events, meant, stored, steps] = [given.now, [], new Map(), {}, []];
  document.body.replaceChildren();
  devices = [1, 2].map((count) => {
    const device = { skew: between(-1e8, 1e8), slept: 0, line: "up", storage: {} };
    device.tabs = Array.from({ length: count }, () => new Tab(device));
    return device;
  });
  const tabs = devices.flatMap((device) => device.tabs);
  let tab = tabs[0];
  for (const each of tabs) await each.load();
  const [own, answering] = { order: [ORDERING, "save"], grade: [GRADING, "grade"], rank: [RANKING, "rank"] }[options.page];
  const often = [answering, answering];
  while (steps.length < options.steps) {
    if (random() < 0.15) {
      const next = pick(tabs);
      if (next.device !== tab.device) await changeDevice(tab.device, next.device);
      steps.push(`to tab ${tabs.indexOf((tab = next))}`);
      tab.view.focus();
    }
    await tab.look();
    const name = pick([...Object.keys(ANYWHERE), "back", ...(tab.takesAnswer ? [...Object.keys(own), ...often] : [])]);
    steps.push(`${name} (${tab.desk.state} ${tab.desk.task?.slice(0, 3)}, ${tab.device.line})`);
    await (own[name] ?? ANYWHERE[name])(tab);
  }
  for (const device of devices) Object.assign(device, { line: "up", asleep: false });
  await advance(90_000);
  const expected = Object.fromEntries([...meant].map(([task, { answer }]) => [task, answer]));
  for (const task of Object.keys({ ...stored, ...expected })) check(same(stored[task], expected[task]), `${task} is stored as`, stored[task], expected[task]);
  for (const { desk } of tabs) check(["answering", "correcting", "rest"].includes(desk.state), "a tab is stuck", desk.state);
  return expected;
};
