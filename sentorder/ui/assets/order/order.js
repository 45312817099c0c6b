import { el } from "../base/dom.js";
import { deskComponent } from "../desk/desk.js";
import { writingOf } from "../sources/writing.js";
import { OrderEditor } from "./editor.js";
import { readingColumn } from "./reading.js";
import { saveControl } from "./saving.js";
import { editorShortcut, shortcutHints } from "./shortcuts.js";
import { editorToolbar } from "./toolbar.js";

export default deskComponent((desk, task, draft) => {
  const writing = writingOf(task.language, task.texts);
  const column = readingColumn(task, writing, task.documents?.length ? desk.sources : null);
  const editor = new OrderEditor(desk, task, draft, writing, { onChange: refresh, onChoose: column.choose });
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
    body: el("div.task.editor", {}, toolbar.node, editor.sortable.list, editor.sortable.announcer),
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
