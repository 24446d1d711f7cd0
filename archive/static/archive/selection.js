// Puts the words that are selected in an attached text, and their offsets, into the form.

export const field = (name) => document.querySelector(`.citing [name=${name}]`);
// The server counts code points, and a string's length counts UTF-16 units.
const length = (text) => [...text].length;

// A selection may begin or end outside the text, when a drag overshoots.
export function selectedIn(copy) {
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

export function pick(copy, range) {
  const before = new Range();
  before.setStart(copy, 0);
  before.setEnd(range.startContainer, range.startOffset);
  const start = Number(copy.dataset.start) + length(before.toString());
  field("start").value = start;
  field("end").value = start + length(range.toString());
  field("words").value = range.toString().replace(/[ \t\n]+/g, " ").trim();
  document.getElementById("picked").replaceChildren();
  CSS.highlights?.set("picked", new Highlight(range));
  copy.dispatchEvent(new Event("picked", { bubbles: true }));
}

document.addEventListener("selectionchange", () => {
  const copy = document.getElementById("copy");
  const range = copy && selectedIn(copy);
  if (range) pick(copy, range);
});

document.addEventListener("input", (event) => {
  if (event.target !== field("words")) return;
  document.getElementById("picked").replaceChildren();
  CSS.highlights?.delete("picked");
});
