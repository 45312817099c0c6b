export default deskComponent((desk, task) => {
  const draftKey = desk.keyFor("draft");
  const dealt = task.texts.map((_, number) => number);
  const save = el("button.primary", {}, "Save and continue");
  const question = el("span.question", { role: "alert" });
  const sortable = new Sortable(task.texts, shelf.get(draftKey) ?? task.answer?.order ?? dealt, {
    language: task.language,
    frozen: () => desk.locked,
    onSelect: (number) => desk.sources?.mark(task.places[number]),
    onChange(order) {
      shelf.put(draftKey, order);
      ask(false);
    },
  });

  let askedAt = null;
  function ask(asking) {
    askedAt = asking ? performance.now() : null;
    question.textContent = asking ? "Nothing has moved. Is this order already right?" : "";
    save.textContent = asking ? "Yes, save it" : "Save and continue";
  }

  save.onclick = () => {
    if (desk.locked || desk.unsettled) return;
    if (String(sortable.order) === String(dealt)) {
      if (askedAt === null) return ask(true);
      if (performance.now() - askedAt < SETTLE_MS) return; // a double click is not a yes
    }
    if (desk.answer({ order: sortable.order })) shelf.drop(draftKey);
  };

  const key = (name) => el("kbd", {}, name);
  const keys = el(
    "span.keys", {},
    key("↑"), key("↓"), " choose   ", key("Shift"), "+", key("↑"), key("↓"), " move   ",
    key("Ctrl"), "+", key("Enter"), " save",
  );
  return {
    heading: "Put the sentences in order",
    hint: "Drag the sentences into the order that reads best as one summary.",
    body: el("main", {}, sortable.list, sortable.announcer),
    controls: el("footer.saving", {}, save, question, keys),
    onKey(event) {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) {
        save.click();
      } else if (event.key === "ArrowDown" && document.activeElement === document.body) {
        sortable.list.firstElementChild.focus();
        event.preventDefault();
      }
    },
  };
});
