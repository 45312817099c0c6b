import { el } from "../base/dom.js";
import { writingOf } from "../sources/writing.js";

export const letter = (number) => (number < 26 ? String.fromCharCode(65 + number) : String(number + 1));
export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
export const figure = (value) => value.toFixed(2).replace(/^-(?=0\.00)/, "").replace("-", "−");

/** A box whose type is as large as fits, up to `most` ems. */
export const fitted = (spec, most, ...children) => el(`${spec}.fit`, { "data-most": most }, el("div", {}, ...children));

export function fit(root) {
  for (const box of root.querySelectorAll(".fit")) {
    const inner = box.firstChild;
    let [low, high] = [0.1, Number(box.dataset.most)];
    for (let tries = 0, size = high; tries < 9 && low < high; tries++, size = (low + high) / 2) {
      inner.style.fontSize = `${size}em`;
      if (inner.offsetHeight <= box.clientHeight && inner.scrollWidth <= inner.clientWidth) low = size;
      else high = size;
    }
    inner.style.fontSize = `${low}em`;
  }
}

/** In `order`, each behind whatever `mark` makes of its number. */
export function sentences({ language, texts }, mark = () => "", order = texts.keys()) {
  const writing = writingOf(language, texts);
  const line = (number) => el("p.sentence", { dir: writing.dir }, mark(number), el("span", { lang: language, dir: writing.dirOf(texts[number]) }, texts[number]));
  return Array.from(order, line);
}

const code = ({ qr }) => el("img.qr", { src: qr, alt: "QR code of the room’s address" });

function shortAddress({ link }) {
  const [, host, room] = /^(?:http:\/\/)?(.*\/r\/)(.*)$/.exec(link);
  return el("p.address", {}, el("span", {}, host), el("b", {}, room));
}

export function lobby(show, remedy) {
  const advice = el("div.remedy", {}, el("p", {}, el("b", {}, "Phones cannot reach this address."), " To let in those on this network, stop the server and run"), el("code", {}, remedy));
  const words = [el("h1", {}, "Take part"), el("p.lead", {}, "Scan the code, or open"), fitted("div.link", 1.9, shortAddress(show)), remedy ? advice : "", el("p.joined")];
  return el("section.lobby", {}, code(show), el("div", {}, ...words));
}

export function asking(show, remedy) {
  const { step } = show.room;
  const mark = step.kind === "ordering" ? (number) => el("b.chip", {}, letter(number)) : undefined;
  const level = ({ label }, place) => el("li", {}, el("kbd", {}, String(place + 1)), label === String(place + 1) ? "" : el("bdi", {}, label));
  const joining = remedy ? [] : [code(show), fitted("div.link", 0.9, shortAddress(show))];
  return el(
    "section.asking",
    {},
    el("h2", { dir: "auto" }, step.wording),
    fitted("div.text", 2.1, ...sentences(step, mark)),
    el("aside", {}, el("p.count", { role: "status" }, el("b"), el("span")), ...joining),
    el("ul.scale", {}, ...step.levels.map(level)),
  );
}

export const notice = (title, detail) => el("section.notice", {}, el("h1", {}, title), el("p.lead", {}, detail));
