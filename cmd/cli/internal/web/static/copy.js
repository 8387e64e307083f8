// A Copy button copies the text that follows it.

document.addEventListener("click", async ({ target }) => {
  const button = target.closest("[data-copy]");
  if (!button) return;
  const text = button.nextElementSibling;
  try {
    await navigator.clipboard.writeText(text.textContent);
    button.classList.add("copied");
  } catch {
    getSelection().selectAllChildren(text); // for the host to copy by hand
  }
});
