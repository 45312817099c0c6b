import { el, isPlainKey, shortcutLetter } from "../base/dom.js";
import { grades, orders } from "./reveals.js";
import { asking, counted, fit, lobby, notice } from "./screens.js";
import { Show } from "./show.js";

const { document } = window;
const FORWARD = ["PageDown", "ArrowRight", "ArrowDown", " "];
const BACK = ["PageUp", "ArrowLeft", "ArrowUp"];
const TOOLS_MS = 2500;
const HINTS = { lobby: "→ starts · G a text to grade · O sentences to order · F full screen · B blank", asking: "→ reveals", grading: "→ next", ordering: "→ next" };

const fullScreen = () => (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());

function toolbar(show) {
  const button = (label, act) => Object.assign(el("button.plain", {}, label), { onclick: ({ target }) => (target.blur(), act()) });
  const select = (name, label) => Object.assign(el("select.plain", { "aria-label": label }), { onchange: ({ target }) => (target.blur(), (show.wish[name] = target.value)) });
  const [kind, topic] = [select("kind", "Next kind"), select("topic", "Next topic")];
  const options = (pairs) => pairs.map(([value, label]) => el("option", { value }, label));
  kind.append(...options([["grading", "Next: a text to grade"], ["ordering", "Next: sentences to order"]]));
  const node = el(
    "nav",
    { "aria-label": "The room" },
    el("a.plain", { href: new URL(".", document.baseURI) }, "Leave"),
    button("Close the room", () => show.close()),
    el("span"),
    kind,
    topic,
    button("Show it now", () => show.next()),
    el("span"),
    button("Full screen", fullScreen),
    button("Back", () => show.back()),
    button("Forward", () => show.forward()),
  );
  let listed;
  function draw() {
    if (listed !== show.choices) topic.replaceChildren(...options([["", "Any topic"], ...(listed = show.choices).topics]));
    if (!node.matches(":focus-within")) [kind.value, topic.value] = [show.wish.kind, show.wish.topic];
  }
  return { node, draw };
}

function mount(parent, { address, remedy }) {
  const show = new Show(address, () => draw());
  const [main, about, hint, tools] = [el("div"), el("span"), el("span.hint"), toolbar(show)];
  const stage = el("div.stage", {}, main, el("footer", {}, about, hint), tools.node);
  const screens = {
    loading: () => notice("", ""),
    closed: () => notice("Thank you", "The room is closed. → opens another."),
    lobby: () => lobby(show, remedy),
    asking: () => asking(show, remedy),
    grading: () => grades(show.result),
    ordering: () => orders(show.result),
  };
  const write = (node, words) => node && node.textContent !== words && (node.textContent = words);
  let drawn, hiding;

  function draw() {
    const { screen, room, result } = show;
    if (room && room.code !== show.code) return;
    if (drawn !== (drawn = `${screen} ${room?.code} ${(result ?? room)?.step?.id}`)) {
      main.replaceChildren(screens[screen]());
      fit(main);
    }
    const answers = room?.step?.answers ?? 0;
    write(main.querySelector(".count b"), String(answers));
    write(main.querySelector(".count span"), answers === 1 ? "answer" : "answers");
    write(main.querySelector(".joined"), room?.phones ? `${counted(room.phones, "phone")} joined` : "");
    const trouble = show.offline ? "The server cannot be reached. Trying again…" : show.error;
    write(about, show.choices?.notice ?? "");
    write(hint, trouble ?? (!show.choices ? "Reading the study…" : show.past === null ? HINTS[screen] ?? "" : "→ goes forward again"));
    hint.classList.toggle("trouble", Boolean(trouble));
    tools.draw();
  }

  function onKey(event) {
    if (!isPlainKey(event) || event.composedPath()[0].matches?.("select") || (event.key === " " && tools.node.matches(":focus-within"))) return;
    const blank = () => stage.classList.toggle("blank");
    const letters = { b: blank, ".": blank, f: fullScreen, g: () => show.next("grading"), o: () => show.next("ordering"), q: () => show.room?.step && show.turnTo(show.past === 0 ? null : 0) };
    const digit = /^(?:Digit|Numpad)([1-9])$/.exec(event.code)?.[1];
    const act = FORWARD.includes(event.key) ? () => show.forward()
      : BACK.includes(event.key) ? () => show.back()
      : event.key === "Backspace" ? () => show.lowerHand()
      : digit ? () => show.raiseHand(digit - 1)
      : letters[shortcutLetter(event)];
    if (!act) return;
    event.preventDefault();
    stage.classList.remove("pointing");
    if (!event.repeat) (stage.matches(".blank") ? blank : act)();
  }

  function showTools() {
    stage.classList.add("pointing");
    clearTimeout(hiding);
    hiding = setTimeout(() => stage.classList.remove("pointing"), TOOLS_MS);
  }

  const listeners = new AbortController();
  const listen = (target, type, act) => target.addEventListener(type, act, { signal: listeners.signal });
  listen(window, "keydown", onKey);
  listen(window, "resize", () => fit(main));
  listen(document.fonts, "loadingdone", () => fit(main));
  for (const type of ["pointermove", "pointerdown"]) listen(stage, type, showTools);
  document.activeElement?.blur(); // or the space bar would press the link that led here
  parent.append(stage);
  draw(); // after a restart, the first reveal waits for the study
  return () => {
    show.stopped = true;
    listeners.abort();
    stage.remove();
  };
}

/** Streamlit calls this again on every rerun. */
export default function ({ parentElement: parent, data }) {
  if (parent.mounted?.study !== data.study || !parent.querySelector(".stage")) {
    parent.mounted?.stop();
    parent.mounted = { study: data.study, stop: mount(parent, data) };
  }
  return () => parent.mounted.stop();
}
