// Conveniences for citing. Every page works without them.

import { field } from "./selection.js";

// Enter searches from a search box, and does not reload the screen from any other box.
document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing) return;
  if (!event.target.matches(".citing:has([type=search]) input")) return;
  event.preventDefault();
  htmx.trigger(event.target, "seek");
});

const upload = document.getElementById("upload");

upload?.addEventListener("submit", (event) => {
  const size = field("file").files[0]?.size ?? new Blob([field("pasted").value]).size;
  const isTooLarge = size > Number(upload.dataset.most);
  document.getElementById("too-large").hidden = !isTooLarge;
  if (isTooLarge) event.preventDefault();
});

// A file may be larger than a field, so pasted words are sent as one.
upload?.addEventListener("formdata", ({ formData }) => {
  const pasted = field("pasted").value;
  if (!pasted.trim() || field("file").files.length) return;
  formData.set("file", new Blob([pasted]), upload.dataset.pasted);
  formData.delete("pasted");
});
