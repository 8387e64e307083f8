// Keeps a host's second click for the control that had the first.

const controlOf = (event) => event.target.closest("button, summary, label, a, input, select, textarea");
let last = null, stray = false;

// A click is a stray if it repeats the one before, and the page has put another control there.
document.addEventListener("mousedown", (event) => {
  const MOMENT = 500, NEAR = 8; // milliseconds, and pixels
  const again = last && event.timeStamp - last.time < MOMENT && Math.hypot(event.clientX - last.x, event.clientY - last.y) < NEAR;
  stray = Boolean(again && last.control && last.control !== controlOf(event) && (event.detail > 1 || !last.control.isConnected));
  if (stray) event.preventDefault();
  else last = { control: controlOf(event), time: event.timeStamp, x: event.clientX, y: event.clientY };
}, true);

document.addEventListener("click", (event) => {
  if (!stray || event.detail === 0) return; // the keyboard's clicks have no count
  event.preventDefault();
  event.stopPropagation();
}, true);

// steadily changes the page, and scrolls it so that the control in use stays where it was.
export function steadily(change) {
  const control = [document.activeElement, last?.control].find((c) => c?.closest("form"));
  const top = control?.getBoundingClientRect().top;
  change();
  if (control?.offsetParent) scrollBy(0, control.getBoundingClientRect().top - top);
}
