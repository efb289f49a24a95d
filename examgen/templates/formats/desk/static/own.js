// Marking without leaving the page. It builds on desk.js.
//
//   form[data-press]      each of its buttons is posted, and the answer is swapped in
//   a[data-move]          leads to another student likewise
//   form[data-moves-on]   Enter, or in a text area Ctrl+Enter, saves it and goes to the next student who is unmarked
//
// A key that is pressed meanwhile waits its turn, so it acts on the student whom the marker expects.
let swapping = 0;
const held = [];
const isField = (element) => element.matches("textarea, input:not([type=checkbox], [type=radio])");
const showAddress = () => history.replaceState(null, "", document.getElementById("student").dataset.address);

function swap(address, body) {
  postWaiting();
  swapping += 1;
  inTurn(async () => {
    const response = await ask(address, body);
    if (response) await swapIn(response);
    showAddress();
    if (document.activeElement.matches("input")) document.activeElement.select();
    swapping -= 1;
    while (held.length && !swapping) replay(held.shift());
  });
}

function replay({ key, ctrlKey, metaKey }) {
  const target = document.activeElement;
  const isFree = target.dispatchEvent(new KeyboardEvent("keydown", { key, ctrlKey, metaKey, bubbles: true, cancelable: true }));
  if (!isFree || !isField(target)) return;
  if (key.length === 1) document.execCommand("insertText", false, key);
  if (key === "Enter") document.execCommand("insertText", false, "\n");
  if (key === "Backspace") document.execCommand("delete");
}

function take(event) {
  event.preventDefault();
  event.stopPropagation();
}

function withField(form, name, value) {
  const body = typedIn(form);
  body.set(name, value);
  return body;
}

addEventListener("keydown", (event) => {
  const { target, key } = event;
  const hasModifier = event.ctrlKey || event.metaKey || event.altKey;
  if (event.isComposing || (hasModifier && key !== "Enter")) return;
  if (swapping && (key.length === 1 || /^(Enter|Escape|Backspace|Arrow(Left|Right))$/.test(key))) {
    take(event);
    if (!event.repeat) held.push(event);
  } else if (key === "Escape") {
    target.blur();
  } else if (key === "Enter" && target.form?.matches("[data-live]") && (hasModifier || target.matches("input"))) {
    take(event);
    if (target.matches("textarea")) target.blur();
    if (target.form.matches("[data-moves-on]")) swap(target.form.dataset.live, withField(target.form, "go", "unmarked"));
  }
}, true);

addEventListener("click", (event) => {
  const control = event.target.closest("a[data-move], [data-press] button");
  if (!control || event.ctrlKey || event.metaKey) return;
  take(event);
  if (event.detail) control.blur(); // so that Enter goes on, and does not press it again
  if (control.form) swap(control.form.action, withField(control.form, control.name, control.value));
  else swap(`${control.href}&piece`);
}, true);

addEventListener("focusin", ({ target }) => target.matches("[data-moves-on] input") && target.select());

loaded.then(() => {
  if (document.getElementById("lines")) showAddress();
  else document.querySelectorAll("[data-move]").forEach((link) => link.removeAttribute("data-move"));
});
