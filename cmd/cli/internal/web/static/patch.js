// Puts the program's HTML on the page.

let typingIn = null; // the field that keeps its own text

export const isTypingIn = (control) => control === typingIn;

export function typeIn(control) {
  typingIn = control;
}

document.addEventListener("focusout", () => typeIn(null));

// show brings an element's children into line with the HTML. It keeps those that it can, and with them the focus, the
// open folds and what is being typed.
export function show(element, html) {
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
  if (old.dataset.for && old.dataset.for === wanted.dataset.for) return; // it is the same, or a request of its own fills it
  for (const name of old.getAttributeNames()) {
    if (!wanted.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  const { value, checked } = wanted;
  patchChildren(old, wanted);
  if (old.matches("input, select, textarea") && old !== typingIn && old.value !== value) old.value = value;
  if (old.matches("input")) old.checked = checked;
}
