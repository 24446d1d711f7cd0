import pytest

from sources.bibliography.readers.references import read_references
from tests.imports.files import item, problems


def book(fields):
    return item(f"@book{{key, {fields}}}")


def items(text):
    return [each.item for each in read_references(text, "file").references]


def person(family, given):
    return {"family": family, "given": given}


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        ("Holland, Sandra", [person("Holland", "Sandra")]),
        ("Sandra Holland and\n Anand Rand", [person("Holland", "Sandra"), person("Rand", "Anand")]),
        ("Lee, A. AND Tan, B.", [person("Lee", "A."), person("Tan", "B.")]),
        ("{Goodall and Son, Ltd.}", [{"literal": "Goodall and Son, Ltd."}]),
        ("{De La Rue} and Lee, Mei", [{"literal": "De La Rue"}, person("Lee", "Mei")]),
        ("Jan van der Berg", [person("van der Berg", "Jan")]),
        ("Cruz, Jr., Ana", [person("Cruz", "Ana, Jr.")]),
        (r"Concei{\c c}\~ao, Jos\'e", [person("Conceição", "José")]),
        (r"Fran\c cois Lee and {\'E}mile Tan", [person("Lee", "François"), person("Tan", "Émile")]),
        (r"Lee, \O and \L{}uk, A.", [person("Lee", "Ø"), person("Łuk", "A.")]),
        ("family=Berg, given=Jan, prefix=van, useprefix=true", [person("van Berg", "Jan")]),
        ("Петров И", [person("Петров", "И")]),
        ("Lee, Mei and others", [person("Lee", "Mei")]),
    ],
)
def test_names_are_divided_as_bibtex_divides_them(typed, names):
    assert book(f"author={{{typed}}}")["author"] == names


@pytest.mark.parametrize(
    ("typed", "text"),
    [
        (r"Ch{\u e}ki", "Chĕki"),
        (r"Ch\u{e}ki and ch\u eki", "Chĕki and chĕki"),
        (r"Na{\"\i}pes, \'{\i}, \={\d{r}}, {\ss} \o{} {\L}", "Naïpes, í, ṝ, ß ø Ł"),
        (r"50% & 60\% \& more", "50% & 60% & more"),
        (r"The {Malay} \emph{daun} {\it tiga} \texttt{lei}", "The Malay daun tiga lei"),
        (r"``Cards''---1900--06, p.~3", "“Cards”—1900–06, p. 3"),
        (r"From $5 to $10, or $\alpha$", "From $5 to $10, or α"),
        (r"See \url{http://a.org/~b_c--d}", "See http://a.org/~b_c--d"),
        (r"\enquote{Solo} \~{} \textless{}b\textgreater", "“Solo” ~ <b>"),
        (r"An \unheard{of} word", r"An \unheard{of} word"),
    ],
)
def test_latex_becomes_the_text_that_it_prints(typed, text):
    assert book(f"title={{{typed}}}")["title"] == text


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        ("https://example.org/~tan/old%20games", "https://example.org/~tan/old%20games"),
        ("https://example.org/a--b?c=$1&d_e#f", "https://example.org/a--b?c=$1&d_e#f"),
        (r"https://example.org/a{\_}b\%20c", "https://example.org/a_b%20c"),
    ],
)
def test_an_address_is_not_read_as_latex(typed, address):
    found = book(f"url={{{typed}}}, doi={{{typed}}}")
    assert (found["URL"], found["DOI"]) == (address, address)


@pytest.mark.parametrize(
    ("fields", "issued"),
    [
        ("year={forthcoming}", {"literal": "forthcoming"}),
        ("year={in press, 2031}", {"literal": "in press, 2031"}),
        ("year=1906, month=jun", {"date-parts": [[1906, 6]]}),
        ("year=1906, month={6}, day=2", {"date-parts": [[1906, 6, 2]]}),
        ("year=1906, month={JUN 2}", {"date-parts": [[1906, 6, 2]]}),
        ("year=1906, month={Summer}", {"date-parts": [[1906]]}),
        ("urldate={2020-01-01}, date={1906-06-02}", {"date-parts": [[1906, 6, 2]]}),
        ("year={1911-12}", {"literal": "1911-12"}),
        ("date={1911-12}", {"date-parts": [[1911, 12]]}),
        ("date={1911-23}", {"date-parts": [[1911]], "season": 3}),
        ("date={1911-12-31/}", {"literal": "1911-12-31/"}),
        ("date={1900~/1906}", {"literal": "1900~/1906"}),
    ],
)
def test_a_date_is_figures_only_if_it_is_plain(fields, issued):
    assert book(fields)["issued"] == issued


def test_abbreviations_are_joined_and_a_chapter_inherits_from_its_book():
    chapter, whole = items(
        """@string{Press = "Straits Press"}
        @incollection{a, title = "On " # {Chabut}, crossref = {B}, number = 4}
        @book{b, title = {Games}, publisher = press # ", Ltd", editor = {Lee, Mei}, year = 1906,
              series = {Papers}, doi = {10.1/b}}"""
    )
    assert chapter == {
        "id": "a",
        "type": "chapter",
        "title": "On Chabut",
        "container-title": "Games",
        "collection-title": "Papers",
        "collection-number": "4",
        "publisher": "Straits Press, Ltd",
        "editor": [person("Lee", "Mei")],
        "issued": {"date-parts": [[1906]]},
    }
    assert whole["DOI"] == "10.1/b"


def test_no_entry_is_lost_for_its_key_a_repeated_field_or_a_comment():
    found = items(
        """@book{title={One}}
        @book{, title={Two}}
        @book{k, title={Three}, note={a}, note={b}}
        @BOOK(k, % a remark
          % year = {1, 2},
          TITLE={Four})
        % @book{x, title={Commented out}}"""
    )
    assert [each["title"] for each in found] == ["One", "Two", "Three", "Four"]
    assert (found[2]["note"], found[2]["custom"]) == ("a", {"note": "b"})


@pytest.mark.parametrize("value", ["if (x) { y", "y } z"])
def test_a_lone_brace_that_a_database_copied_is_text(value):
    text = f"@book{{a,\nnote = {{{value}}},\ntitle = {{One}},\n}}\n@book{{b, title={{Two}}}}"
    assert [(each["title"], each.get("note")) for each in items(text)] == [
        ("One", value),
        ("Two", None),
    ]
    assert problems(text) == [(1, "notice", "A brace that has no partner is kept as text.")]


@pytest.mark.parametrize(
    ("broken", "line"),
    [
        ("@book{a,\ntitle={One,\nyear=1900\n}", 2),
        ("@book{a,\ntitle={One}\nyear={1900}}", 3),
        ("@book{a,\nyear=1900\ntitle={One}}", 3),
        ("book{a, title={One}}", 2),
    ],
)
def test_a_broken_entry_is_an_error_on_its_line_and_the_next_is_read(broken, line):
    text = f"@book{{z, title={{First}}}}\n{broken}\n@book{{b, title={{Last}}}}"
    assert [at for at, level, _ in problems(text) if level == "error"] == [line]
    assert items(text)[-1]["title"] == "Last"


def test_an_entry_type_may_have_an_underscore():
    assert item("@web_page{a, title = {Whist}}")["type"] == "webpage"
