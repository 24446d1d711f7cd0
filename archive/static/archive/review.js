// The review screen's keys. Each presses, or goes to, the control whose `data-key` it is.

import { leaveIfRedirected } from "./redirects.js";

const review = document.getElementById("review");
const correction = document.getElementById("correction");
const FIELDS = "input:not([type=hidden]), select, textarea";

function controlFor({ key, target, shiftKey }) {
  if (key === "Enter" && !shiftKey && target.matches(FIELDS)) return correction?.querySelector("[name=do]");
  if (key === "Escape") return review.querySelector("[data-key=escape]") ?? review;
  if (target.matches(FIELDS)) return null;
  return [...review.querySelectorAll("[data-key]")].find((each) => each.dataset.key === key.toLowerCase());
}

review.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  const control = controlFor(event);
  if (!control) return;
  event.preventDefault();
  // A key that is held down must not accept records that nobody has read.
  if (event.repeat) return;
  if (control.matches("a, button")) control.click();
  else control.focus();
});

// A second press while the next record is on its way would be taken for a conflict.
let isSent = false;
window.addEventListener("pageshow", () => (isSent = false));
correction?.addEventListener("submit", (event) => {
  if (isSent) event.preventDefault();
  isSent = true;
});

function begin() {
  const first = correction?.querySelector(FIELDS);
  const chosen = first?.type === "radio" && correction.querySelector(`[name="${first.name}"]:checked`);
  review.scrollIntoView();
  (chosen || first || review).focus({ preventScroll: true });
}

review.addEventListener("htmx:beforeSwap", leaveIfRedirected);
review.addEventListener("htmx:afterSettle", begin);
begin();
