// Copying a reference or a link. A control names in `data-copy` the element to copy, or else is
// itself a link, and names in `data-copy-status` the element that says what happened.

async function copy(control) {
  const source = document.getElementById(control.dataset.copy);
  const status = document.getElementById(control.dataset.copyStatus);
  const tidy = (text) => text.replace(/\s+/g, " ").trim();
  const forms = { "text/plain": source ? tidy(source.textContent) : control.href };
  if (source) {
    // A word processor keeps the italics of this form.
    const clone = source.cloneNode(true);
    clone.querySelectorAll("a").forEach((link) => link.setAttribute("href", link.href));
    forms["text/html"] = tidy(clone.innerHTML);
  }
  try {
    const blobs = Object.entries(forms).map(([type, text]) => [type, new Blob([text], { type })]);
    await navigator.clipboard.write([new ClipboardItem(Object.fromEntries(blobs))]);
    status.textContent = source ? "Reference copied." : "Link copied.";
  } catch {
    // A browser lends its clipboard only to a page on HTTPS or on this computer.
    status.textContent = source ? "The reference is selected: copy it yourself." : control.href;
    getSelection().selectAllChildren(source ?? status);
  }
}

document.addEventListener("click", (event) => {
  const control = event.target.closest("[data-copy]");
  if (!control || event.ctrlKey || event.metaKey || event.shiftKey) return;
  if (control.matches("details[open] > summary")) return;
  if (control.matches("a")) event.preventDefault();
  copy(control);
});

// Once another style is shown, it is no longer what was copied.
document.addEventListener("htmx:afterSwap", (event) => {
  const button = document.querySelector(`button[data-copy="${event.target.id}"]`);
  if (button) document.getElementById(button.dataset.copyStatus).textContent = "";
});

document.querySelectorAll("button[data-copy]").forEach((button) => (button.hidden = false));
