// What the page does. All its words come from the program.

import "./copy.js";
import { isTypingIn, show, typeIn } from "./patch.js";
import { steadily } from "./pointer.js";
import { ask, stop, stopIf } from "./program.js";
import { keep, remember, work } from "./work.js";

const $ = (selector, within = document) => within.querySelector(selector);
const setup = $("#setup"), verdict = $("#verdict"), task = $("#task"), gone = $("#gone");

function hold(next) {
  work.state = next;
  keep(notify);
  $("#undo").setAttribute("aria-disabled", work.past.length === 0);
}

const playable = () => Boolean(work.state.scenario) && !work.state.edits?.length;
const stopAll = () => stopIf((part) => part !== work);

function fail(message) {
  stopAll();
  task.close();
  setup.removeAttribute("aria-busy");
  setPhase("failed");
  $(".failure p", verdict).textContent = message;
}

document.addEventListener("quit", () => {
  fail($("h2", gone).textContent);
  $("#rescue").hidden = !work.state.scenario;
  if (!gone.open) gone.showModal();
});

function broken(error) {
  fail($("#notice").dataset.broken);
  notify(`${$("#notice").dataset.broken}\n${error}`);
}

addEventListener("error", ({ message }) => broken(message));
addEventListener("unhandledrejection", ({ reason }) => broken(reason));

// study fills a part of the page with what the program says of the scenario. The part's phase decides what it shows.
function study(part, path, query = []) {
  return ask(part, path, query, JSON.stringify(work.state), (event) => {
    if (event.go) location.assign(event.go);
    if (event.progress) $("progress", part).value = event.progress;
    if (event.html) {
      steadily(() => show($(".content", part), event.html));
      part.classList.toggle("good", Boolean($(".fair", part)));
      part.dataset.phase = "shown";
    }
    if (event.failure) {
      $(".failure p", part).textContent = event.failure;
      part.dataset.phase = "failed";
    }
  });
}

// Changing the setup.

const TYPING_PAUSE = 250; // milliseconds, so that the 1 of 12 is not called a mistake
let settled = Promise.resolve(); // once the last change has been answered
let pause = 0;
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
  $("main").classList.toggle("faulty", phase === "blocked");
}

function refreshAfter(delay) {
  clearTimeout(pause);
  stop(setup);
  setup.setAttribute("aria-busy", true);
  settled = new Promise((resolve) => {
    pause = setTimeout(() => resolve(refresh()), delay);
  });
  return settled;
}

// refresh shows the state's form, and then asks for its figures.
async function refresh() {
  const answered = await ask(setup, "edit", [], JSON.stringify(work.state), (event) => {
    if (event.state) hold(event.state);
    if (event.html) steadily(() => show(setup, event.html));
    if (event.failure) notify(event.failure);
  });
  if (!answered) return false;
  setup.removeAttribute("aria-busy");
  $("#outcome").hidden = !work.state.scenario;
  $("main").classList.toggle("choosing", !work.state.scenario);
  $("main").classList.toggle("editing", Boolean($("#editor")));
  $("#first-mistake").textContent = $(".mistakes p", setup)?.textContent ?? "";
  for (const button of document.querySelectorAll("#save, [data-task]")) button.setAttribute("aria-disabled", !playable());
  if (playable()) askForFigures();
  else setPhase("blocked");
  return true;
}

function askForFigures() {
  if (!judging) study(verdict, "verdict");
  judging = true;
  const worth = $("#worth");
  stopIf((part) => part.isConnected === false);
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

const edited = (edits) => ({ ...work.state, edits: [...(work.state.edits ?? []), ...edits] });

function entered(control) {
  if (control.dataset.unit && /\p{N}\s*$/u.test(control.value)) return control.value.trim() + control.dataset.unit;
  if (control.type !== "checkbox") return control.value;
  return new FormData(control.form).getAll(control.name).join("+") || control.dataset.none;
}

setup.addEventListener("input", onEdit);
setup.addEventListener("compositionend", onEdit);

function onEdit(event) {
  const control = event.target, typed = event instanceof UIEvent && control.type === "text";
  if (!typed || !isTypingIn(control)) remember(); // a word is one step to undo
  typeIn(typed ? control : null);
  if (event.isComposing) return; // the pinyin is not yet a word
  change(edited([{ path: control.name, value: entered(control) }]), typed ? TYPING_PAUSE : 0);
}

// press does what a button of the role editor says: make some edits, open a role, and then move the focus.
async function press(button) {
  const { edits, role = work.state.role, then } = button.dataset;
  if (edits) remember();
  hold({ ...work.state, role });
  button.closest("#library")?.removeAttribute("open");
  const shown = await (edits ? change(edited(JSON.parse(edits))) : refreshAfter(0));
  const next = shown && then && $(then, setup);
  if (!next) return;
  next.focus();
  next.select?.();
}

// start replaces the scenario with a built-in one, a file or an earlier work. If that fails, the old one stays.
function start(path, name, body) {
  ask($("#file"), path, [["name", name]], body, (event) => {
    if (event.go) location.assign(event.go);
    if (event.state) replace(event.state);
    if (event.work) enter(Object.assign(work, event.work).state);
    if (event.failure) notify(event.failure);
  });
}

function replace(next) {
  remember();
  enter(next);
}

async function enter(next) {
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

// save lists below the scenario any changes that the program was no longer there to make.
function save() {
  const { scenario, saved, edits, file } = work.state;
  const changes = edits?.length ? [...edits.filter(({ path }) => path !== "players"), { path: "players", value: $("[name=players]").value }] : [];
  const lines = changes.map(({ path, value }) => `  - ${JSON.stringify(`${path}=${value}`)}\n`);
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([saved || scenario, lines.length ? "\nset:\n" : "", ...lines], { type: "application/yaml" }));
  link.download = file;
  link.click();
}

// Tasks: each fills the dialog, and ends when that closes.

async function begin(button) {
  if (!(await ready())) return;
  $("h2", task).textContent = button.textContent;
  $(".content", task).replaceChildren();
  task.dataset.path = button.dataset.task;
  restartTask();
  if (!task.open) task.showModal();
}

function restartTask() {
  task.dataset.phase = "waiting";
  $("progress", task).value = 0;
  runTask();
}

const runTask = () => study(task, task.dataset.path, work.choices[task.dataset.path]);

task.addEventListener("input", ({ target }) => {
  typeIn(target.type.startsWith("text") ? target : null);
  work.choices[task.dataset.path] = String(new URLSearchParams(new FormData(target.form)));
  keep(notify);
  runTask();
});
task.addEventListener("close", () => task.open || stop(task));

// deal starts a real game for the list in the dialog.
function deal(button) {
  if (button.getAttribute("aria-disabled") === "true") return $("#names").focus();
  button.setAttribute("aria-disabled", true); // a second press would start a second game
  study(task, "deal", new FormData(button.form));
}

// What each button does.

const actions = {
  "#undo": () => work.past.length && change(work.past.pop()),
  "#open": () => $("#file").click(),
  "#save": async () => (await ready()) && save(),
  "#rescue": save,
  "#dismiss": dismiss,
  "#change-game": () => replace({}),
  "#reconnect, #verdict [data-retry]": async () => (await change(work.state)) && gone.close(),
  "#task [data-retry]": restartTask,
  "[data-builtin]": (button) => start("builtin", button.dataset.builtin),
  "[data-resume]": (button) => start("resume", button.dataset.resume),
  "[data-step]": (button) => step($("input", button.parentNode), Number(button.dataset.step)),
  "[data-edits], [data-role]": (button, clicks) => clicks < 2 && press(button), // a double-click is one press
  "[data-task]": begin,
  "[data-close]": () => task.close(),
  "#deal-now": deal,
  "[data-go]": (button) => location.assign(button.dataset.go),
  "[data-apply]": (button) => {
    task.close();
    replace({ ...JSON.parse(button.dataset.apply), own: work.state.own });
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

change(work.state);
