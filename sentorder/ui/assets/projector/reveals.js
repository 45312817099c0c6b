import { el } from "../base/dom.js";
import { plot } from "./plot.js";
import { counted, figure, fitted, letter, sentences } from "./screens.js";

const names = (all, most) => all.slice(0, most).join(", ") + (all.length > most ? ` +${all.length - most}` : "");
const heading = (over, title) => el("header", {}, el("p.over", {}, over), fitted("h1", 1, title));

function bars(levels, key) {
  const most = Math.max(...levels.map((level) => level[key]));
  const bar = (level) => el("div.bar", {}, el("bdi", {}, level.label), el("span", {}, el("i", { style: `width: ${(100 * level[key]) / most}%` })), el("b", {}, String(level[key])));
  return fitted(`div.bars.${key}`, 1.15, ...levels.map(bar));
}

export function grades(result) {
  const { levels, methods, others, answers, hands, mean, study_mean: theirs, value } = result;
  const studys = result.by_model ? "Model-labelled" : "The judges";
  const judged = counted(levels.reduce((sum, level) => sum + level.study, 0), result.by_model ? "model-labelled grade" : "grade");
  const tally = levels.filter((level) => level.study).map((level) => `${level.study} ${level.label}`).join(", ");
  const given = answers
    ? [el("h2.ours", {}, "The room ", el("small", {}, `${counted(answers, "answer")}${hands ? `, ${hands} by hand` : ""} · mean ${figure(mean)}`)), bars(levels, "room")]
    : theirs === null
    ? [el("p.lead", {}, "Nobody has graded this text.")]
    : [el("h2.theirs", {}, "The study ", el("small", {}, `${judged} · mean ${figure(theirs)}`)), bars(levels, "study")];
  const beside = answers && theirs !== null ? el("p.beside", {}, el("b.theirs", {}, `${studys}: `), `${tally} · mean ${figure(theirs)}`) : "";
  const measured = el("p.measured", {}, el("span.over", {}, result.measure), el("b", {}, value === null ? "undefined" : figure(value)));
  const title = methods.length ? names(methods, 3) : others[0] ?? "an earlier run";
  const over = !methods.length ? "This order was" : methods.length > 1 ? `This order was made by ${methods.length} methods` : "This order was made by";
  const drawn = value !== null || result.points.length ? plot(result, studys) : el("p.lead", {}, "There is no plot, as the measure has no value for this text.");
  return el("section.grades", {}, heading(over, title), measured, el("div.given", {}, ...given, beside), drawn);
}

function verdict({ room, references, methods, beaten, matched }) {
  if (!room && !methods) return references.length ? "The reference" : "Nobody has ordered these yet";
  if (!room) return references.length ? "The reference, and the methods" : "The methods";
  if (!references.length || !methods) return "The room’s order";
  if (matched === methods) return "The room is level with every method";
  if (!beaten && !matched) return "Every method beats the room";
  if (!beaten) return `The room ties with ${matched} of ${counted(methods, "method")}`;
  return `The room beats ${beaten} of ${counted(methods, "method")}${matched ? `, and ties with ${matched}` : ""}`;
}

export function orders(result) {
  const { step, room, references, rows, answers } = result;
  const guide = (references[0] ?? room ?? rows[0])?.order ?? [...step.texts.keys()];
  const chip = (number) => {
    const share = guide.indexOf(number) / (guide.length - 1);
    return el("b.chip", { style: `background: oklch(${0.42 + 0.46 * share} 0.125 ${275 - 180 * share}); color: ${share < 0.45 ? "#fff" : "#14181f"}` }, letter(number));
  };
  const row = (spec, name, { order, tau }, scored = true) =>
    el(`div.row${spec}`, {}, el("bdi", {}, name), el("span.chips", {}, ...order.map(chip)), el("b.tau", {}, scored && tau !== null ? figure(tau) : ""));
  const table = [
    el("div.row.head", {}, el("span"), el("span"), el("b.tau", {}, "τ")),
    room ? row(".ours", "The room", room, references.length > 0) : "",
    ...references.map((each) => row(".theirs", "Reference", each, false)),
    ...rows.map((each) => row(".method", names(each.names, 1), each)),
  ];
  const against = references.length ? counted(result.reference_count, result.by_model ? "model-labelled reference" : "reference") : room && "the room, as there is no reference";
  const notes = [
    room && `The room’s order is by each sentence’s mean place${result.tied ? "; a tie stays as it was shown" : ""}.`,
    against && (room || rows.length) && `τ is against ${against}.`,
    rows.length < result.distinct && `${rows.length} of the methods’ ${result.distinct} orders, from best to worst.`,
  ];
  return el(
    "section.orders",
    {},
    heading(room ? `From ${counted(answers, "order")}` : "No answers from the room", verdict(result)),
    fitted("div.text", 1.4, ...sentences(step, chip, room?.order ?? guide)),
    fitted("div.table", 1.25, ...table),
    el("p.notes", {}, notes.filter(Boolean).join(" ")),
  );
}
