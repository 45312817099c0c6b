/** The line above a task: its title, Back, Skip and Guidelines, the count, and whether all is saved. */
class DeskHeader {
  constructor(desk) {
    this.desk = desk;
    const tool = (label, key, action) => {
      const button = actionButton("button.action", action, label);
      button.title = `Key: ${key}`;
      button.setAttribute("aria-keyshortcuts", key);
      return button;
    };
    this.keys = {
      Backspace: tool("← Back", "Backspace", () => this.goBack()),
      Escape: tool("Leave it as it was", "Escape", () => this.leave()),
      s: tool("Skip", "S", () => askWhyToSkip(desk)),
      "?": tool("Guidelines", "?", () => showGuidelines(desk)),
    };
    this.tools = el("nav.actions", {}, ...Object.values(this.keys));
    [this.status, this.count, this.bar] = [el("span.status", { role: "status" }), el("span.count"), el("span")];
    this.progress = el("div.progress", {}, this.status, this.count, el("span.track", {}, this.bar));
  }

  above(task, { heading, hint }) {
    const mode = task.feedback ? "Practice: it does not count" : this.desk.revising ? "Correcting an earlier answer" : "";
    const title = el("h2", {}, el("bdi", {}, task.title || heading), ...(mode ? [el("span.mode", {}, mode)] : []));
    return el("header", {}, el("div", {}, title, el("p", {}, hint)), el("div.corner", {}, this.tools, this.progress));
  }

  /** Judges step back one answer at a time; annotators choose a topic. */
  get behind() {
    const { earlier, correcting, data } = this.desk;
    if (data.lists_earlier) return earlier.filter(([key]) => key !== correcting);
    return earlier.slice(earlier.findIndex(([key]) => key === correcting) + 1);
  }

  goBack() {
    if (this.desk.data.lists_earlier) askWhichToCorrect(this.desk, this.behind);
    else this.desk.revisit(this.behind[0][0]);
  }

  leave() {
    this.desk.stopCorrecting();
    this.desk.advance();
  }

  /** True if the key was one of the header's. */
  onKey(event) {
    if (!isPlainKey(event) || event.defaultPrevented) return false;
    const button = this.keys[event.key.length > 1 ? event.key : event.key.toLowerCase()];
    if (event.key === "/" && this.desk.sources) this.desk.sources.focusSearch();
    else if (button && !button.hidden) button.click();
    else return false;
    event.preventDefault();
    return true;
  }

  refresh() {
    const { desk, keys } = this;
    const { data } = desk;
    keys.Backspace.hidden = !this.behind.length || desk.teaching;
    keys.Escape.hidden = !desk.correcting;
    keys.s.hidden = !desk.task || desk.revising || desk.locked;
    keys["?"].hidden = !desk.task || !data.guidelines;
    const unsaved = data.tasks.filter(({ key, feedback }) => !feedback && desk.sender.given.has(key));
    const skipped = unsaved.filter(({ key }) => desk.sender.given.get(key).skip).length;
    const [done, total] = [data.done + unsaved.length - skipped, data.total - skipped];
    this.count.textContent = total ? `${done} of ${total} done` : "";
    this.bar.style.width = `${(100 * done) / (total || 1)}%`;
    const [kind, text] = desk.sender.state;
    this.status.className = `status ${kind}`;
    if (this.status.textContent !== text) this.status.textContent = text;
  }
}
