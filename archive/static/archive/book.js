// The open book: selecting by the sentence, and the keys. The page works without it.

import { leaveIfRedirected } from "./redirects.js";
import { field, pick, selectedIn } from "./selection.js";

const byId = (id) => document.getElementById(id);
const book = byId("book");
const FIRST_CONTROL = "#task :is(.uncited, input:not([type=hidden]), select, textarea)";

// Spans count UTF-16 units of the leaf. The server's offsets count code points of the whole text.
let copy, text, letters, sentences;
// What to do once the leaf that a key asked for has come.
let afterTurning = null;

function inLeaf(offset) {
  const at = offset - Number(copy.dataset.start);
  return at < 0 ? -1 : letters.slice(0, at).join("").length + (at > letters.length ? 1 : 0);
}

function rangeOver(start, end) {
  const range = new Range();
  const nodes = document.createTreeWalker(copy, NodeFilter.SHOW_TEXT);
  for (let at = 0, node; (node = nodes.nextNode()); at += node.length) {
    if (at <= start && start <= at + node.length) range.setStart(node, start - at);
    if (at <= end && end <= at + node.length) range.setEnd(node, end - at);
  }
  return range;
}

// A line's end ends no sentence, nor does the stop in a page mark. Signs of emphasis begin none.
function findSentences() {
  const blank = (found) => " ".repeat(found.length);
  const plain = text.replace(/\[\[.{0,80}?\]\]|[_=*]/gs, blank).replace(/(?<!\n[ \t]*)\n(?![ \t]*\n)/g, " ");
  const spans = [...new Intl.Segmenter("en", { granularity: "sentence" }).segment(plain)]
    .filter(({ segment }) => /[\p{L}\p{N}]/u.test(segment))
    .map(({ segment, index }) => [index + segment.search(/\S/), index + segment.trimEnd().length]);
  // The leaf's edges cut through a sentence, which is whole on the next leaf.
  return spans.slice(byId("earlier").disabled ? 0 : 1, byId("later").disabled ? undefined : -1);
}

const sentenceAt = (at) => sentences.find(([, end]) => at <= end) ?? sentences.at(-1);
const isInLeaf = ([start, end]) => 0 <= start && start < end && end <= text.length;
const selected = () => ["start", "end"].map((name) => inLeaf(Number(field(name).value)));

function select([start, end]) {
  document.getSelection().removeAllRanges();
  pick(copy, rangeOver(start, end));
}

function extended([start, end]) {
  const old = selected();
  return isInLeaf(old) ? [Math.min(start, old[0]), Math.max(end, old[1])] : [start, end];
}

function reveal([start, end], always = false) {
  const words = rangeOver(start, end).getBoundingClientRect();
  const pane = copy.getBoundingClientRect();
  if (always || words.top < pane.top || words.bottom > pane.bottom) {
    copy.scrollTop += words.top - pane.top - pane.height / 5;
  }
}

function step(isForward, extend) {
  const [start, end] = selected();
  const top = copy.getBoundingClientRect().top;
  const isVisible = (span) => rangeOver(...span).getBoundingClientRect().top >= top;
  let next = isForward ? sentences.find(([at]) => at >= end) : sentences.findLast(([, at]) => at <= start);
  if (!field("words").value || !isInLeaf([start, end])) next = sentences.find(isVisible);
  if (next) {
    select(extend ? extended(next) : next);
    reveal(next);
  } else if (!byId(isForward ? "later" : "earlier").disabled) {
    afterTurning = () => step(isForward, extend);
    byId(isForward ? "later" : "earlier").click();
  }
}

function highlight(name, spans) {
  CSS.highlights?.set(name, new Highlight(...spans.filter(isInLeaf).map((span) => rangeOver(...span))));
}

function underlineCited() {
  const spans = [...byId("cited").textContent.matchAll(/(\d+)-(\d+)/g)].map(([, ...ends]) => ends.map(Number));
  const first = Number(copy.dataset.start);
  const near = spans.filter(([start]) => first <= start && start < first + letters.length);
  highlight("cited", near.map((span) => span.map(inLeaf)));
}

function openLeaf() {
  copy = byId("copy");
  text = copy.textContent;
  letters = [...text];
  sentences = findSentences();
  const place = Math.min(Math.max(inLeaf(Number(copy.dataset.place)), 0), text.length - 1);
  highlight("picked", [selected()]);
  underlineCited();
  reveal([place, place + 1], true);
  if ("found" in copy.dataset && sentences.length) select(sentenceAt(place + 1));
}

const goToText = () => copy.focus({ preventScroll: true });
const goToAnswer = (options) => (document.querySelector(FIRST_CONTROL) ?? byId("question_query"))?.focus(options);

book.addEventListener("mousedown", (event) => {
  if (event.shiftKey && copy.contains(event.target)) document.getSelection().removeAllRanges();
});

book.addEventListener("click", (event) => {
  if (!copy.contains(event.target)) return;
  const dragged = !event.shiftKey && selectedIn(copy);
  const { focusNode, focusOffset } = document.getSelection();
  if (dragged) {
    pick(copy, dragged);
  } else if (copy.contains(focusNode) && sentences.length) {
    const before = new Range();
    before.setStart(copy, 0);
    before.setEnd(focusNode, focusOffset);
    const sentence = sentenceAt(before.toString().length);
    select(event.shiftKey ? extended(sentence) : sentence);
  }
  // On a touch screen this would raise the keyboard over the text.
  if (event.pointerType !== "touch") goToAnswer({ preventScroll: true });
});

function actionFor({ key, target, shiftKey, ctrlKey, metaKey, altKey }) {
  if (key === "Escape") return goToText;
  if (key === "Enter" && target.id === "find") return () => byId("next-hit").click();
  if (key === "ArrowDown" && target.id === "find") return () => book.querySelector("#places button")?.focus();
  if (key === "Enter" && target.id === "question_query") return () => book.querySelector("#questions .ask")?.click();
  if (key === "Enter" && !shiftKey && target.matches("#task :is(input, select, textarea)")) {
    return () => byId("save")?.click();
  }
  if (target !== copy || ctrlKey || metaKey || altKey) return null;
  if (key === "ArrowDown" || key === "ArrowUp") return () => step(key === "ArrowDown", shiftKey);
  if (key === "/") return () => byId("find").select();
  if (key === "q") return () => byId("question_query")?.select();
  return key === "Enter" ? goToAnswer : null;
}

book.addEventListener("keydown", (event) => {
  // A key that is held down must not go on to answer the next question.
  if (event.key === "Enter" && event.repeat) return event.preventDefault();
  const action = !event.isComposing && actionFor(event);
  if (!action) return;
  event.preventDefault();
  action();
});

book.addEventListener("htmx:beforeSwap", leaveIfRedirected);

book.addEventListener("htmx:afterSettle", ({ target }) => {
  if (target.id === "leaf") {
    openLeaf();
    if ("found" in copy.dataset || afterTurning) goToText();
    const action = afterTurning;
    afterTurning = null;
    action?.();
  } else if (target.id === "answers") {
    underlineCited();
    target.scrollTop = 0;
    if (!document.activeElement.closest(".verso")) goToAnswer();
  }
});

openLeaf();
book.scrollIntoView();
goToText();
