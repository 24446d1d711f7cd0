// Conveniences for citing. Every page works without them.

const field = (name) => document.querySelector(`.citing [name=${name}]`);
// The server counts code points, and a string's length counts UTF-16 units.
const length = (text) => [...text].length;

// A selection may begin or end outside the text, when a drag overshoots.
function selectedIn(copy) {
  const selection = document.getSelection();
  if (!selection.rangeCount || !selection.getRangeAt(0).intersectsNode(copy)) return null;
  const selected = selection.getRangeAt(0);
  const range = new Range();
  range.selectNodeContents(copy);
  const begins = copy.contains(selected.startContainer);
  const ends = copy.contains(selected.endContainer);
  if (begins) range.setStart(selected.startContainer, selected.startOffset);
  if (ends) range.setEnd(selected.endContainer, selected.endOffset);
  return (begins || ends) && range.toString().trim() ? range : null;
}

document.addEventListener("selectionchange", () => {
  const copy = document.getElementById("copy");
  const range = copy && selectedIn(copy);
  if (!range) return;
  const before = new Range();
  before.setStart(copy, 0);
  before.setEnd(range.startContainer, range.startOffset);
  const start = Number(copy.dataset.start) + length(before.toString());
  field("start").value = start;
  field("end").value = start + length(range.toString());
  field("words").value = range.toString().replace(/[ \t\n]+/g, " ").trim();
  document.getElementById("picked").replaceChildren();
  CSS.highlights?.set("picked", new Highlight(range));
});

document.addEventListener("input", (event) => {
  if (event.target !== field("words")) return;
  document.getElementById("picked").replaceChildren();
  CSS.highlights?.delete("picked");
});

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
