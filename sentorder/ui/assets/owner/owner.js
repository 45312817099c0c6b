// For the owner's pages as a whole. A module runs once, however often the page is drawn.
const { document } = window;
const SENDING_MS = 300;
let leftAt = -Infinity;
let typingIn = null; // Streamlit hears of it only when the field is left

// The second click of a double click would land on whatever the first has put in that place.
document.addEventListener("click", (event) => {
  if (event.detail > 1 && event.target.closest('[class*="st-key-act-"]')) event.stopPropagation();
}, true);

document.addEventListener("click", ({ target }) => {
  if (!target.matches(".so-copy")) return;
  window.getSelection().selectAllChildren(target.previousElementSibling);
  // Browsers offer their newer way on HTTPS only.
  target.textContent = document.execCommand("copy") ? "Copied" : "Press Ctrl+C";
  setTimeout(() => (target.textContent = "Copy"), 2000);
});

// A popover that closes would take with it what was typed and not yet sent.
window.addEventListener("keydown", ({ key, target }) => {
  if (key === "Escape" && target.matches('[data-testid="stPopoverBody"] :is(textarea, input:not([role]))')) target.blur();
}, true);

document.addEventListener("input", ({ target }) => (typingIn = target.matches("textarea, [data-testid=stTextInput] input") ? target : null));
document.addEventListener("focusout", () => {
  if (typingIn) leftAt = performance.now();
  typingIn = null;
});

// Streamlit drops a field's value that reaches it together with a change of page.
document.addEventListener("click", (event) => {
  const link = event.target.closest(".st-key-bar a");
  if (link) typingIn?.blur();
  if (!link || performance.now() - leftAt > SENDING_MS) return;
  event.preventDefault();
  event.stopPropagation();
  setTimeout(() => link.click(), SENDING_MS + 10);
}, true);

window.addEventListener("beforeunload", (event) => {
  if (typingIn?.isConnected || document.querySelector(".so-unsaved")) event.preventDefault();
});
