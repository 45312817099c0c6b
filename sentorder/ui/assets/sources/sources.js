/** The dated articles, earliest first. `mark([document, line])` shows one sentence in its place. */
function sourcesPanel(task) {
  const gap = /^(ja|zh)\b/i.test(task.language) ? "" : " ";
  const lines = task.documents.map(({ sentences }) => sentences.map((text) => el("span", {}, text)));
  const articles = task.documents.map(({ name, date }, number) =>
    el(
      "article",
      {},
      el("header", {}, el("b", { dir: "auto" }, name), el("time", {}, date)),
      el("p", { dir: "auto", lang: task.language }, ...lines[number].flatMap((line) => [line, gap])),
    ),
  );
  const none = el("p.none", {}, "This topic has no source articles.");
  const scroller = el("div.scroll", { tabindex: 0 }, ...(articles.length ? articles : [none]));
  const node = el("aside.sources", { "aria-label": "Source articles" }, el("h3", {}, "Source articles"), scroller);
  let marked = null;
  return {
    node,
    mark(place) {
      marked?.classList.remove("marked");
      marked = place && lines[place[0]][place[1]];
      marked?.classList.add("marked");
      if (marked) scroller.scrollTo({ top: marked.offsetTop - scroller.clientHeight / 3, behavior: "smooth" });
    },
  };
}
