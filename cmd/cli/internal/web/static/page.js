// The page's state lives here, and all its words come from the server: see doc.go.

const $ = (selector, within = document) => within.querySelector(selector);
const lang = document.documentElement.lang.slice(0, 2);
const setup = $("#setup"), verdict = $("#verdict"), task = $("#task"), gone = $("#gone");

// The state, and those before it. Both outlive a reload.

const UNDO_STEPS = 50;
let { state, past } = recall() ?? { state: JSON.parse(document.body.dataset.start), past: [] };

function recall() {
  try {
    return JSON.parse(sessionStorage.getItem("bansha"));
  } catch {
    return null; // the browser forbids storage
  }
}

function hold(next) {
  state = next;
  try {
    sessionStorage.setItem("bansha", JSON.stringify({ state, past }));
  } catch {
    // Without storage, all but a reload still works.
  }
  $("#undo").ariaDisabled = past.length === 0;
}

function remember() {
  past = [...past.slice(1 - UNDO_STEPS), state];
}

const playable = () => Boolean(state.scenario) && !state.edits?.length;

// Talking to the program.

const requests = new Map(); // by the part of the page that is waiting

function stop(part) {
  requests.get(part)?.abort();
  requests.delete(part);
}

function stopAll() {
  for (const part of requests.keys()) stop(part);
}

// ask hands each event of the answer to onEvent, and ends the part's earlier request. It returns whether the answer
// came whole.
async function ask(part, path, query, body, onEvent) {
  stop(part);
  const request = new AbortController();
  requests.set(part, request);
  try {
    const url = `/${path}?${new URLSearchParams([...query, ["lang", lang]])}`;
    const response = await fetch(url, { method: "POST", body, signal: request.signal });
    for await (const line of lines(response.body)) {
      request.signal.throwIfAborted();
      const event = JSON.parse(line);
      onEvent(event);
      if (event.done) return true;
    }
  } catch (error) {
    if (!request.signal.aborted) console.warn(error);
  }
  if (!request.signal.aborted) sayGone();
  return false;
}

async function* lines(stream) {
  const reader = stream.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const whole = (rest + chunk.value).split("\n");
    rest = whole.pop();
    yield* whole;
  }
}

function sayGone() {
  stopAll();
  task.close();
  setup.ariaBusy = null;
  setPhase("failed");
  $(".failure p", verdict).textContent = $("h2", gone).textContent;
  $("#rescue").hidden = !state.scenario;
  if (!gone.open) gone.showModal();
}

// study fills a part of the page with what the program says of the scenario. The part's phase decides what it shows.
function study(part, path, query = []) {
  return ask(part, path, query, JSON.stringify(state), (event) => {
    if (event.progress) $("progress", part).value = event.progress;
    if (event.html) {
      show($(".content", part), event.html);
      part.dataset.phase = "shown";
    }
    if (event.failure) {
      $(".failure p", part).textContent = event.failure;
      part.dataset.phase = "failed";
    }
  });
}

// show brings an element's children into line with the HTML. It keeps those that it can, and with them the focus, the
// open folds and what is being typed.
function show(element, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  patchChildren(element, template.content);
}

function patchChildren(parent, wanted) {
  const alike = (a, b) => a?.nodeName === b.nodeName && a.id === b.id;
  let next = parent.firstChild;
  for (const node of [...wanted.childNodes]) {
    let twin = next;
    while (node.id && twin && !alike(twin, node)) twin = twin.nextSibling;
    if (!alike(twin, node)) {
      parent.insertBefore(node, next);
      continue;
    }
    while (next !== twin) next = remove(next);
    next = twin.nextSibling;
    patch(twin, node);
  }
  while (next) next = remove(next);
}

function remove(node) {
  const next = node.nextSibling;
  node.remove();
  return next;
}

function patch(old, wanted) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.data !== wanted.data) old.data = wanted.data;
    return;
  }
  if (old.dataset.for && old.dataset.for === wanted.dataset.for) return; // a request of its own fills it
  for (const name of old.getAttributeNames()) {
    if (!wanted.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  const { value, checked } = wanted;
  patchChildren(old, wanted);
  if (old.matches("input, select") && old !== typingIn && old.value !== value) old.value = value;
  if (old.matches("input")) old.checked = checked;
}

// Changing the setup.

const TYPING_PAUSE = 250; // milliseconds, so that the 1 of 12 is not called a mistake
let settled = Promise.resolve(); // once the last change has been answered
let typingIn = null, pause = 0;
let judging = false; // whether the verdict has been asked for since the last change

// change makes next the state. The old figures go at once, before any answer.
function change(next, delay = 0) {
  hold(next);
  dismiss();
  stopAll();
  judging = false;
  setPhase("waiting");
  return refreshAfter(delay);
}

function setPhase(phase) {
  for (const figures of document.querySelectorAll("#verdict, #worth")) figures.dataset.phase = phase;
}

function refreshAfter(delay) {
  clearTimeout(pause);
  stop(setup);
  setup.ariaBusy = true;
  settled = new Promise((resolve) => {
    pause = setTimeout(() => resolve(refresh()), delay);
  });
  return settled;
}

// refresh shows the state's form, and then asks for its figures.
async function refresh() {
  const answered = await ask(setup, "edit", [], JSON.stringify(state), (event) => {
    if (event.state) hold(event.state);
    if (event.html) show(setup, event.html);
    if (event.failure) notify(event.failure);
  });
  if (!answered) return false;
  setup.ariaBusy = null;
  $("#outcome").hidden = !state.scenario;
  for (const button of document.querySelectorAll("#save, [data-task]")) button.ariaDisabled = !playable();
  if (playable()) askForFigures();
  else setPhase("blocked");
  return true;
}

function askForFigures() {
  if (!judging) study(verdict, "verdict");
  judging = true;
  const worth = $("#worth");
  for (const part of requests.keys()) if (!part.isConnected) stop(part);
  if (worth) study(worth, "worth", [["role", worth.dataset.for]]);
}

function notify(message) {
  $("#notice p").textContent = message;
  $("#notice").hidden = false;
  scrollTo(0, 0);
}

function dismiss() {
  $("#notice").hidden = true;
}

const edited = (edits) => ({ ...state, edits: [...(state.edits ?? []), ...edits] });

function entered(control) {
  if (control.type !== "checkbox") return control.value;
  return new FormData(control.form).getAll(control.name).join("+") || control.dataset.none;
}

setup.addEventListener("input", onEdit);
setup.addEventListener("compositionend", onEdit);
document.addEventListener("focusout", () => {
  typingIn = null;
});

function onEdit(event) {
  const control = event.target, typed = event instanceof UIEvent && control.type === "text";
  if (!typed || typingIn !== control) remember(); // a word is one step to undo
  typingIn = typed ? control : null;
  if (event.isComposing) return; // the pinyin is not yet a word
  change(edited([{ path: control.name, value: entered(control) }]), typed ? TYPING_PAUSE : 0);
}

// press does what a button of the role editor says: make some edits, open a role, and then move the focus.
async function press(button) {
  const { edits, role = state.role, then } = button.dataset;
  if (edits) remember();
  hold({ ...state, role });
  button.closest("#library")?.removeAttribute("open");
  const shown = await (edits ? change(edited(JSON.parse(edits))) : refreshAfter(0));
  const next = shown && then && $(then, setup);
  if (!next) return;
  next.focus();
  next.select?.();
}

// start replaces the scenario with a built-in one or a file. If that fails, the old one stays.
function start(path, name, body) {
  ask($("#file"), path, [["name", name]], body, (event) => {
    if (event.state) replace(event.state);
    if (event.failure) notify(event.failure);
  });
}

async function replace(next) {
  remember();
  if (!(await change(next))) return;
  $("h2", setup).focus();
  scrollTo(0, 0);
}

function step(input, by) {
  const { min, max } = input.dataset, now = Number.parseFloat(input.value.normalize("NFKC")) || 0;
  const value = String(Math.min(max, Math.max(min, Math.round(now) + by)));
  if (value === input.value) return;
  input.value = value;
  input.dispatchEvent(new Event("input", { bubbles: true }));
}

// ready waits for the last change, and reports whether there is a setup to work on. If not, it points at the mistake.
async function ready() {
  await settled;
  if (!playable()) ($("[aria-invalid]", setup) ?? $("#mistakes"))?.focus();
  return playable();
}

function save() {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([state.scenario], { type: "application/yaml" }));
  link.download = state.file;
  link.click();
}

// Tasks: each fills the dialog, and ends when that closes.

async function begin(button) {
  if (!(await ready())) return;
  $("h2", task).textContent = button.textContent;
  $(".content", task).replaceChildren();
  task.dataset.path = button.dataset.task;
  restartTask();
  task.showModal();
}

function restartTask() {
  task.dataset.phase = "waiting";
  $("progress", task).value = 0;
  runTask();
}

const runTask = () => study(task, task.dataset.path, new FormData($("form", task)));

task.addEventListener("input", ({ target }) => {
  typingIn = target.type === "text" ? target : null;
  runTask();
});
task.addEventListener("close", () => task.open || stop(task));

async function copy(button) {
  const text = button.nextElementSibling;
  try {
    await navigator.clipboard.writeText(text.textContent);
    button.classList.add("copied");
  } catch {
    getSelection().selectAllChildren(text); // for the host to copy by hand
  }
}

// What each button does.

const actions = {
  "#undo": () => past.length && change(past.pop()),
  "#open": () => $("#file").click(),
  "#save": async () => (await ready()) && save(),
  "#rescue": save,
  "#dismiss": dismiss,
  "#change-game": () => replace({}),
  "#reconnect, #verdict [data-retry]": async () => (await change(state)) && gone.close(),
  "#task [data-retry]": restartTask,
  "[data-builtin]": (button) => start("builtin", button.dataset.builtin),
  "[data-step]": (button) => step($("input", button.parentNode), Number(button.dataset.step)),
  "[data-edits], [data-role]": (button, clicks) => clicks < 2 && press(button), // a double-click is one press
  "[data-task]": begin,
  "[data-close]": () => task.close(),
  "[data-copy]": copy,
  "[data-apply]": (button) => {
    task.close();
    replace(JSON.parse(button.dataset.apply));
  },
};

document.addEventListener("click", ({ target, detail }) => {
  const button = target.closest("button");
  for (const [selector, act] of Object.entries(actions)) {
    if (button?.matches(selector)) act(button, detail);
  }
});

document.addEventListener("keydown", (event) => {
  const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
  if (by && event.target.matches(".stepper input") && !event.isComposing) {
    event.preventDefault();
    step(event.target, by);
  }
});

document.addEventListener("submit", (event) => event.preventDefault());

$("#file").addEventListener("change", async ({ target }) => {
  const ENOUGH = 2 ** 20 + 1; // bytes, for the program to see that a file is over its limit
  const [file] = target.files;
  try {
    if (file) start("open", file.name, await file.slice(0, ENOUGH).arrayBuffer());
  } catch (error) {
    notify(error.message); // the file could not be read
  }
  target.value = ""; // so that the same file can be opened again
});

change(state);
