// The tab's work: its state, those before it, and what was chosen in each task. The browser keeps it over a reload, and
// the program for the next start.

import { ask } from "./program.js";

export const work = recall() ?? {
  id: Date.now().toString(36) + Math.random().toString(36).slice(2),
  state: JSON.parse(document.body.dataset.start),
  past: [],
  choices: {},
};

function recall() {
  try {
    return JSON.parse(sessionStorage.getItem("bansha work"));
  } catch {
    return null; // the browser forbids storage
  }
}

export function remember() {
  const STEPS = 50, ROOM = 600000; // characters, which fit a request in any script
  work.past = [...work.past.slice(1 - STEPS), work.state];
  while (work.past.length > 1 && JSON.stringify(work).length > ROOM) work.past.shift();
}

let shelving = Promise.resolve(), shelved = "", warned = false;

// keep stores the work. Requests go one at a time, so that an older copy never lands on a newer.
export function keep(onFailure) {
  try {
    sessionStorage.setItem("bansha work", JSON.stringify(work));
  } catch {
    // Without storage, all but a reload still works.
  }
  const shelve = async () => {
    const copy = JSON.stringify(work);
    if (copy === shelved || !(work.past.length || Object.keys(work.choices).length)) return;
    const whole = await ask(work, "keep", [], copy, ({ failure }) => {
      if (failure && !warned) onFailure(failure);
      warned ||= Boolean(failure);
    });
    if (whole) shelved = copy;
  };
  shelving = shelving.then(shelve, shelve);
}
