import { el } from "../base/dom.js";

/** The methods as buttons that colour them in the plots. Streamlit's own would read names as Markdown. */
export default ({ parentElement: parent, data: { chips, most }, setTriggerValue }) => {
  const full = chips.filter((chip) => chip.colour).length >= most;
  const focused = parent.activeElement?.value;
  const buttons = chips.map(({ name, colour, sign }) => {
    const mark = el("span", { style: colour && `color: ${colour}`, "aria-hidden": true }, sign || "●");
    const button = el("button", { value: name, "aria-pressed": Boolean(colour) }, mark, el("bdi", {}, name));
    return Object.assign(button, { disabled: full && !colour, onclick: () => setTriggerValue("clicked", name) });
  });
  parent.querySelector(".chips")?.remove();
  parent.append(el("div.chips", { role: "group" }, el("p", {}, `Colour up to ${most}:`), ...buttons));
  buttons.find((button) => button.value === focused)?.focus();
};
