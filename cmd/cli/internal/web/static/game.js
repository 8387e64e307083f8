// What a real game's page does. The program keeps the game, and all its words come from there.

import "./copy.js";
import { show } from "./patch.js";
import { steadily } from "./pointer.js";
import { ask, stop } from "./program.js";

const $ = (selector, within = document) => within.querySelector(selector);
const $$ = (selector, within = document) => [...within.querySelectorAll(selector)];
const desk = $("#desk"), notice = $("#notice");
const state = () => $("#state")?.dataset ?? {};

function notify(message) {
  $("p", notice).textContent = message;
  notice.hidden = false;
  scrollTo(0, 0);
}

document.addEventListener("quit", () => notify(notice.dataset.gone));
addEventListener("error", ({ message }) => notify(`${notice.dataset.broken}\n${message}`));
addEventListener("unhandledrejection", ({ reason }) => notify(`${notice.dataset.broken}\n${reason}`));

function prefersPlain(choice) {
  try {
    if (choice !== undefined) localStorage.setItem("bansha plain", choice);
    return localStorage.getItem("bansha plain") === "true";
  } catch {
    return Boolean(choice ?? $("#plain")?.checked); // the browser forbids storage
  }
}

const query = () => [["id", document.body.dataset.game], ...(prefersPlain() ? [["plain", ""]] : [])];

// The fields.

const isChanged = (control) => (control.matches("input") ? control.checked !== control.defaultChecked : control.value !== ($("[selected]", control)?.value ?? ""));

// chosen returns the lines that the changed rows spell.
function chosen() {
  return $$(".ask").flatMap((row) => {
    const controls = $$("select, input", row), { reset } = row.dataset;
    if (!controls.some(isChanged)) return [];
    const lines = controls.filter((control) => control.checked ?? true).map((control) => control.value);
    return [reset, ...lines.filter((line) => line !== reset)].filter(Boolean);
  }).join("\n");
}

const needed = () => $("#verb")?.selectedOptions[0].dataset.needs;

function showNeeded() {
  for (const row of $$("[data-needed]")) row.hidden = row.dataset.needed !== needed();
}

function ruling() {
  const empty = $$("#ruled, #verb").concat(needed() ? $(`#${needed()}`) : []).find((control) => !control.value.trim());
  empty?.focus();
  return empty ? null : `${$("#ruled").value} ${$("#verb").value} ${needed() ? $(`#${needed()}`).value : ""}`;
}

// Acting.

let busy = false;

// act has the program do something to the game, or with no action only show it. One action ends before the next can begin.
async function act(action = "") {
  const corrects = action.startsWith("correct"), enters = action === "enter" || action === "deadline";
  const body = { do: action, version: state().version, text: $(corrects ? "#record" : "#typed")?.value, chosen: action === "rule" ? ruling() : chosen() };
  if (busy || body.chosen === null) return;
  const before = { ...state() }, unsent = enters ? [] : $$(".ask select, .ask input").filter(isChanged).map((control) => [control, control.value, control.checked]);
  busy = notice.hidden = true;
  desk.setAttribute("aria-busy", true);
  try {
    await ask(desk, "host", query(), JSON.stringify(body), (event) => {
      if (event.go) location.assign(event.go);
      if (event.failure) notify(event.failure);
      if (event.html) {
        steadily(() => show(desk, event.html));
        settle(action, before, unsent);
      }
    });
  } finally {
    busy = false;
    desk.removeAttribute("aria-busy");
  }
}

// settle follows a new desk: it gives back what was chosen and not sent, and takes the host to what is next.
function settle(action, before, unsent) {
  const now = state();
  for (const [control, value, checked] of now.step === before.step ? unsent : []) {
    if (control.matches("input")) control.checked = checked;
    else if ($$("option", control).some((option) => option.value === value)) control.value = value;
  }
  showNeeded();
  $("#undo").setAttribute("aria-disabled", now.undo !== "true");
  document.title = `${$("#stage").textContent} · bansha`;
  if (now.version !== before.version) for (const fold of $$("[data-load][open]")) load(fold);
  if ($("#mistakes p")) $("#mistakes").focus();
  else if (action && now.step !== before.step) {
    $("#stage").focus();
    scrollTo(0, 0);
  }
}

// load fills a fold that is worked out only when it is open.
function load(fold) {
  const content = $(".content", fold), choices = [...new FormData(content)];
  if (!content.hasChildNodes() || fold.dataset.version !== state().version) fold.dataset.phase = "waiting";
  fold.dataset.version = state().version;
  ask(fold, fold.dataset.load, [...query(), ...choices], "", (event) => {
    if (event.html) steadily(() => show(content, event.html));
    if (event.failure) $(".failure p", fold).textContent = event.failure;
    if (event.html || event.failure) fold.dataset.phase = event.html ? "shown" : "failed";
  });
}

for (const fold of $$("[data-load]")) {
  fold.addEventListener("toggle", () => (fold.open ? load(fold) : stop(fold)));
  fold.addEventListener("input", () => load(fold));
}

document.addEventListener("click", ({ target, detail }) => {
  const button = target.closest("button"), { do: action, sure } = button?.dataset ?? {};
  if (button?.id === "dismiss") notice.hidden = true;
  if (button?.id === "hide") for (const fold of $$(".secret[open]")) fold.open = false;
  const pressed = action && detail < 2 && button.getAttribute("aria-disabled") !== "true"; // a double-click is one press
  if (pressed && (!sure || confirm(sure))) act(action);
});

document.addEventListener("submit", (event) => event.preventDefault());

desk.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey) && event.target.closest("#answers")) act("enter");
});

desk.addEventListener("input", async ({ target }) => {
  showNeeded();
  if (target.id !== "plain") return;
  prefersPlain(target.checked);
  await act();
  for (const fold of $$("[data-load][open]")) load(fold);
});

addEventListener("beforeunload", (event) => {
  if (chosen() || $("#typed")?.value.trim()) event.preventDefault();
});

act();
