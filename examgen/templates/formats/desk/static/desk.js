// All of the desk's behaviour is asked for by attributes:
//
//   form[data-keep]    what is typed is kept as a draft until the form is sent, and put back when the page opens
//   form[data-live]    each change is posted to that address, and the answer's elements replace those of the same id
//   [data-load]        is replaced likewise, from that address, once it comes into view
//   [data-poll]        the page is fetched again and again, until it leads elsewhere
//   [data-send]        a change sends the form
//   [data-key]         that key presses it
//   [data-confirm]     asks before its form is sent
//   [data-back]        goes back
//
// A script that takes input runs before the page's body is read, so that no control is ever there without its behaviour.
// It listens on the document, and what needs the whole page waits for `loaded`.
const PAUSE = 50;
const LULL = 500; // so that what is loaded beside a preview does not hold up the next one
const loaded = new Promise((done) => addEventListener("DOMContentLoaded", done));
const sayOffline = (isOffline) => (document.getElementById("offline").hidden = !isOffline);

async function ask(address, body) {
  try {
    const response = await fetch(address, body ? { method: "POST", body, keepalive: `${body}`.length < 30000 } : {});
    sayOffline(response.status === 403);
    return response;
  } catch {
    sayOffline(true);
    return null;
  }
}

let lull;

async function swapIn(response) {
  const answer = new DOMParser().parseFromString(await response.text(), "text/html");
  const error = answer.querySelector("main > .note.bad:not(#offline)");
  if (error) return document.querySelector("main").prepend(error);
  for (const fresh of answer.querySelectorAll("body > [id]:not(main, template), [data-poll]")) {
    const old = document.getElementById(fresh.id);
    const { id, selectionStart, selectionEnd } = old?.contains(document.activeElement) ? document.activeElement : {};
    old?.replaceWith(fresh);
    const focused = id && document.getElementById(id);
    if (focused) focused.focus();
    if (focused && selectionStart != null) focused.setSelectionRange(selectionStart, selectionEnd);
  }
  clearTimeout(lull);
  lull = setTimeout(watchLoads, LULL);
}

const typedIn = (form) => new URLSearchParams([...new FormData(form)].filter(([, value]) => typeof value === "string"));
const draftAddress = (form) => `${document.documentElement.dataset.drafts}?name=${encodeURIComponent(form.dataset.keep)}`;

// Posts go one after another, so that an older one never overtakes a newer.
let posts = loaded;
let underWay = 0;
const waiting = new Map();
const queued = new Set();
const unsent = new Set(); // the fields that have changed since their form was last posted

function inTurn(work) {
  underWay += 1;
  posts = posts.then(work).finally(() => (underWay -= 1));
}

// Says whether the form had a post to come.
function withdraw(form) {
  clearTimeout(waiting.get(form));
  return waiting.delete(form) | queued.delete(form);
}

async function send(form) {
  if (!queued.has(form)) return;
  withdraw(form);
  [...form.elements].forEach((field) => unsent.delete(field));
  const body = typedIn(form);
  const kept = form.dataset.keep && ask(draftAddress(form), body);
  const response = form.dataset.live && (await ask(form.dataset.live, body));
  if (response) await swapIn(response);
  [...unsent].filter((field) => !field.isConnected).forEach(carryOver);
  await kept;
}

// The field was changed while an answer was on its way, and that has drawn it anew: alone, or with its whole form.
function carryOver(old) {
  unsent.delete(old);
  const field = document.getElementById(old.id);
  if (field) unsent.add(Object.assign(field, { value: old.value, checked: old.checked }));
  if (field && old.selectionStart != null) field.setSelectionRange(old.selectionStart, old.selectionEnd);
  const form = old.form && document.getElementById(old.form.id);
  if (form && withdraw(old.form)) post(form);
}

function post(form) {
  if (!queued.has(form)) inTurn(() => send(form));
  withdraw(form);
  queued.add(form);
}

const postWaiting = () => [...waiting.keys()].forEach(post);

document.addEventListener("input", ({ target }) => {
  const form = target.form;
  if (!form?.matches("[data-keep], [data-live]") || target.type === "file") return;
  unsent.add(target);
  clearTimeout(waiting.get(form));
  waiting.set(form, setTimeout(post, target.matches("select, [type=radio], [type=checkbox]") ? 0 : PAUSE, form));
});
addEventListener("pagehide", () => {
  postWaiting();
  [...queued].forEach(send);
});

document.addEventListener("change", ({ target }) => target.matches("[data-send]") && target.form.requestSubmit());

// A live answer may have replaced the button while its form waited.
const sameButton = (form, button) =>
  [...form.elements].find((each) => each === button) ??
  [...form.elements].find((each) => each.type === "submit" && ["name", "value", "formAction"].every((key) => each[key] === button?.[key]));

document.addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  postWaiting();
  if (underWay) {
    event.preventDefault();
    return posts.then(() => form.requestSubmit(sameButton(form, submitter)));
  }
  if (submitter?.dataset.confirm && !confirm(submitter.dataset.confirm)) return event.preventDefault();
  if (form.dataset.keep && !form.elements["kept-as"]) {
    form.append(Object.assign(document.createElement("input"), { type: "hidden", name: "kept-as", value: form.dataset.keep }));
  }
});

document.addEventListener("click", (event) => {
  if (event.target.closest("[data-back]")) history.back();
  const link = event.target.closest("a[href]:not([target])");
  if (link) postWaiting();
  if (link && underWay && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    posts.then(() => location.assign(link.href));
  }
});

document.addEventListener("keydown", (event) => {
  const typing = event.target.matches("textarea, select, input:not([type=checkbox], [type=radio], [type=file])");
  const activates = ["Enter", " "].includes(event.key) && event.target.matches("a, button, summary");
  if (typing || activates || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  const control = [...document.querySelectorAll("[data-key]")].find((each) => each.dataset.key.toLowerCase() === event.key.toLowerCase());
  if (!control) return;
  event.preventDefault();
  if (control.matches("textarea, input:not([type=checkbox], [type=radio])")) control.focus();
  else control.click();
});

function restore(form) {
  const draft = JSON.parse(form.dataset.draft);
  const before = `${typedIn(form)}`;
  for (const field of form.elements) {
    if (field.matches("[type=radio], [type=checkbox]")) field.checked = (draft[field.name] ?? []).includes(field.value);
    else if (field.name in draft && !field.matches("button, [type=file], [type=hidden]")) field.value = draft[field.name].shift() ?? "";
  }
  if (`${typedIn(form)}` === before) return;
  const note = document.getElementById("restored").content.firstElementChild.cloneNode(true);
  note.querySelector("button").onclick = () => posts.then(() => ask(draftAddress(form), new URLSearchParams())).then(() => location.reload());
  form.before(note);
  if (form.dataset.live) post(form);
}

const inView = new IntersectionObserver((entries) => {
  for (const { target } of entries.filter((each) => each.isIntersecting)) {
    inView.unobserve(target);
    ask(target.dataset.load).then((response) => response && swapIn(response));
  }
});

function watchLoads() {
  document.querySelectorAll("[data-load]").forEach((each) => inView.observe(each));
}

async function poll() {
  const response = await fetch(location.href, { redirect: "manual" }).catch(() => null);
  sayOffline(!response);
  if (response && !response.ok) return location.reload();
  if (response) await swapIn(response);
  setTimeout(poll, 400);
}

loaded.then(() => {
  document.querySelectorAll("form[data-draft]:not([data-draft=''])").forEach(restore);
  watchLoads();
  if (document.querySelector("[data-poll]")) setTimeout(poll, 200);
});
