"""A curator's hands in Chromium, which count all that they do."""

#: The place on the screen of some words in the text, after scrolling to them if need be.
_FIND_WORDS = """(copy, words) => {
  const nodes = document.createTreeWalker(copy, NodeFilter.SHOW_TEXT);
  while (nodes.nextNode() && !nodes.currentNode.data.includes(words));
  const range = new Range();
  range.setStart(nodes.currentNode, nodes.currentNode.data.indexOf(words) + 1);
  range.setEnd(nodes.currentNode, range.startOffset + 1);
  const pane = copy.getBoundingClientRect();
  const { top, bottom } = range.getBoundingClientRect();
  const scrolls = top < pane.top || bottom > pane.bottom;
  if (scrolls) copy.scrollTop += top - pane.top - pane.height / 4;
  const { x, y, height } = range.getBoundingClientRect();
  return [x, y + height / 2, scrolls];
}"""
_BRING_INTO_VIEW = """(control) => {
  const { x, y, width, height } = control.getClientRects()[0];
  const scrolls = !control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  if (scrolls) control.scrollIntoView({ block: "center" });
  return scrolls;
}"""


class Hands:
    """One action is a click, a key, a scroll, or some text typed where the focus already is.

    So a field that must first be clicked costs two, and so does a choice from a menu.
    """

    def __init__(self, page):
        self.page, self.actions = page, 0

    def click(self, control):
        self.actions += 1 + control.evaluate(_BRING_INTO_VIEW)
        control.click()

    def click_words(self, words):
        x, y, scrolls = self.page.locator("#copy").evaluate(_FIND_WORDS, words)
        self.actions += 1 + scrolls
        self.page.mouse.click(x, y)

    def press(self, key):
        self.actions += 1
        self.page.keyboard.press(key)

    def type(self, text):
        self.actions += 1
        self.page.keyboard.type(text)

    def fill(self, field, text):
        self.click(field)
        self.type(text)

    def choose(self, menu, value):
        self.actions += 2 + menu.evaluate(_BRING_INTO_VIEW)
        menu.focus()
        menu.select_option(value)
