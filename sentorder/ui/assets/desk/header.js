import { el, isPlainKey, shortcutLetter } from "../base/dom.js";
import { actionButton, askWhichToCorrect, askWhyToSkip, showGuidelines } from "./screens.js";

/** The line above a task: its title, Back, Skip and Guidelines, the count, and whether all is saved. */
export class DeskHeader {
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
      Escape: tool("Leave it as it was", "Escape", () => desk.act("leave")),
      s: tool("Skip", "S", () => askWhyToSkip(desk)),
      "?": tool("Guidelines", "?", () => showGuidelines(desk)),
    };
    this.mode = el("span.mode");
    this.languages = actionButton("button.action", () => desk.act("review"), "My languages");
    this.tools = el("nav.actions", { "aria-label": "This task" }, ...Object.values(this.keys), this.languages);
    [this.status, this.count, this.bar] = [el("span.status", { role: "status" }), el("span.count"), el("span")];
    this.progress = el("div.progress", {}, this.status, this.count, el("span.track", {}, this.bar));
  }

  above(task, { heading, hint }) {
    const title = el("h2", {}, el("bdi", {}, task.title || heading), this.mode);
    const asked = this.desk.data.usual_question ? el("bdi.asked", {}, task.wording) : "";
    return el("header", {}, el("div", {}, title, el("p", {}, asked, " ", el("span", {}, hint))), el("div.corner", {}, this.tools, this.progress));
  }

  /** Judges step back one answer at a time; annotators choose a topic. */
  get behind() {
    const { earlier, correcting } = this.desk.machine;
    if (this.desk.data.lists_earlier) return earlier.filter(([key]) => key !== correcting);
    return earlier.slice(earlier.findIndex(([key]) => key === correcting) + 1);
  }

  goBack() {
    if (this.desk.data.lists_earlier) askWhichToCorrect(this.desk, this.behind);
    else this.desk.act("back", this.behind[0][0]);
  }

  /** True if the key was one of the header's. */
  onKey(event) {
    if (!isPlainKey(event) || event.defaultPrevented) return false;
    const button = this.keys[event.key] ?? this.keys[shortcutLetter(event)];
    // Esc is pressed for many reasons, so only the button throws changes away.
    if (event.key === "Escape" && this.desk.machine.state.draft) return false;
    if (event.key === "/" && this.desk.sources) this.desk.sources.focusSearch();
    else if (button && !button.hidden) button.click();
    else return false;
    event.preventDefault();
    return true;
  }

  refresh() {
    const { keys } = this;
    const { machine, task, locked } = this.desk;
    const { work, correcting } = machine;
    keys.Backspace.hidden = !machine.takes("back") || Boolean(correcting && machine.state.draft) || !this.behind.length;
    keys.Escape.hidden = !correcting;
    keys.s.hidden = locked || Boolean(correcting);
    keys["?"].hidden = locked || !work.guidelines;
    this.languages.hidden = !machine.takes("review") || !work.entrance?.languages.length;
    this.mode.textContent = task?.feedback ? "Practice: it does not count" : correcting ? "Correcting an earlier answer" : "";
    const unlisted = work ? machine.unlisted : [];
    const skipped = unlisted.filter(({ key }) => machine.outbox.given.get(key).skip).length;
    const [done, total] = work ? [work.done + unlisted.length - skipped, work.total - skipped] : [0, 0];
    this.count.textContent = total ? `${done} of ${total} done` : "";
    this.bar.style.width = `${(100 * done) / (total || 1)}%`;
    const [kind, text] = machine.status;
    this.status.className = `status ${kind}`;
    if (this.status.textContent !== text) this.status.textContent = text;
  }
}
