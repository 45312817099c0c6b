export default deskComponent((desk, task) => {
  const writing = writingOf(task.language, task.texts);
  const column = readingColumn(task, writing, task.documents?.length ? desk.sources : null);
  const editor = new OrderEditor(desk, task, writing, { onChange: refresh, onChoose: column.choose });
  const toolbar = editorToolbar(editor);
  const save = saveControl(desk, task, editor);
  const hints = el("span.shortcuts");

  function refresh() {
    column.show(editor.sortable.order, editor.unplaced);
    toolbar.refresh();
    save.withdraw();
    hints.replaceChildren(...shortcutHints(editor));
  }

  refresh();
  return {
    heading: "Put the sentences in order",
    hint: "Drag or pick the sentences into the order that reads best as one summary.",
    body: el("main.editor", {}, toolbar.node, editor.sortable.list, editor.sortable.announcer),
    aside: column.node,
    controls: el("footer.saving", {}, save.button, save.question, ...column.tabs, hints),
    onKey(event) {
      const act = editorShortcut(event, { editor, toolbar, column, save });
      if (!act) return;
      event.preventDefault();
      act();
    },
  };
});
