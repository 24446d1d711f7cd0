"""Chinese, Jawi and other scripts: finding words, their slugs, and how they are marked up."""

import pytest

from archive.search.query import Query
from games.models import Game, Sense, SuitName, Term
from games.reading.glossary import Glossary
from sources.desk.imports.slugs import SlugAllocator
from sources.models import Informant, Language, Region, Source, SourceText
from sources.models.consent import USES
from sources.records.history import FormerSlug
from sources.templatetags.scripts import isolated
from tests.archive.search.searching import marked, titles
from tests.editing import add, edit
from tests.fieldwork import making

pytestmark = pytest.mark.django_db

#: “daun ceki”, with Jawi's own kaf (U+06A9).
DAUN_CEKI = "داون چ\u06a9ي"


def terms(*headwords):
    return [add(Term, headword=headword) for headword in headwords]


@pytest.mark.parametrize(
    ("headword", "queries"),
    [
        ("打麻雀牌", ["麻雀", "打", "牌", "麻雀牌", "打麻雀牌", "牌 打", "da ma que pai"]),
        ("紙牌", ["纸牌", "纸"]),
        ("纸牌", ["紙牌"]),
        ("裏面", ["裡面", "里面"]),
        ("卡拉OK", ["卡拉ok", "卡拉"]),
        # With an Arabic kaf, a Persian ya, vowel signs, a tatweel, and in presentation forms.
        (DAUN_CEKI, ["چ\u0643ي", "چ\u06a9\u06cc", "دَاوُن", "چـ\u06a9ي", "\ufea9\ufe8d\ufeed\ufee5"]),
        ("برماءين", ["ماءين"]),
        ("Τράπουλα", ["τραπουλα", "ΤΡΆΠΟΥΛΑ", "πουλα"]),
        ("ไพ่ตอง", ["ตอง"]),
    ],
)
def test_a_word_is_found_within_a_run_however_it_is_typed(client, headword, queries):
    terms(headword)
    for query in queries:
        reply = client.get("/api/v1/search/", {"q": query}).json()
        assert [hit["title"] for hit in reply["results"]] == [headword], query
        assert "near_miss" not in reply


def test_a_character_does_not_find_one_that_only_sounds_like_it(client):
    terms("馬", "ma")
    assert titles(client, "媽") == []
    terms("媽")
    assert titles(client, "媽") == titles(client, "妈") == ["媽"]
    assert titles(client, "麻雀") == []


def test_letters_must_stand_together_and_in_order(client):
    terms("麻雀，雀牌", "雀麻")
    assert Query.parse("麻雀牌").counts() == {}
    assert titles(client, "麻雀") == ["麻雀，雀牌"]


def test_the_whole_word_comes_first_and_then_the_form_that_was_typed(client):
    terms("马吊", "马", "馬")
    assert titles(client, "馬") == ["馬", "马", "马吊"]
    assert titles(client, "马") == ["马", "馬", "马吊"]


def test_a_run_is_found_and_marked_in_prose_and_in_a_book(client):
    words = "甲乙丙丁" * 30 + "他們在澳門打麻雀牌。" + "甲乙丙丁" * 500
    add(Game, name="Zed", summary=words)
    source = add(Source, title="Zed", citation_label="Zed 1900", type="book", rights="open")
    add(SourceText, source=source.key, content=words)
    assert titles(client, "澳门 麻雀") == ["Zed", "Zed 1900"]
    assert marked(client.get("/search/?q=澳门+麻雀")) == ["澳門", "麻雀"] * 2


def test_a_place_is_found_by_its_name_in_another_script(client):
    edit(Region, "macao", names=[{"name": "澳門"}])
    assert titles(client, "manilha 澳门")[0] == "Manilha in Macao"


def test_near_misses_are_offered_in_other_scripts_too(client):
    terms("麻雀", DAUN_CEKI, "karty")
    for query, offered in [("麻雀怎麼玩", "麻雀"), ("دوان", "داون"), ("карты", "karty")]:
        assert client.get("/api/v1/search/", {"q": query}).json().get("near_miss") == offered


@pytest.mark.parametrize(
    ("headword", "slug"),
    [("打麻雀牌", "da-ma-que-pai"), ("داون", "dwn"), ("Карты", "karty"), ("Big 二", "big-er")],
)
def test_a_slug_is_made_from_a_headword_s_romanisation(headword, slug):
    assert SlugAllocator(Term).make(headword) == slug
    assert add(Term, headword=headword).slug == slug


def test_a_stored_slug_stays(client):
    term = add(Term, headword="麻雀", slug="term-2")
    assert edit(Term, term.key, literal_meaning="Sparrow.").slug == "term-2"


@pytest.mark.slow
def test_a_romanised_slug_does_not_keep_a_hidden_name(client):
    person = making.informant("陳美玲", *USES, consent="named")
    titled, renamed, moved = (add(Game, name=f"陳美玲的{word}") for word in "牌骰棋")
    assert titled.slug == "chen-mei-ling-de-pai"
    edit(Game, renamed.key, name="Dice")
    edit(Game, moved.key, name="Chess", slug="xiangqi")
    simplified = add(Game, name="陈美玲的马")
    edit(Informant, person.key, consent="pseudonym", pseudonym="Player C")
    add(Game, name="陳美玲的花")
    for model in (Game, Informant, FormerSlug):
        assert not model.objects.filter(slug__contains="mei-ling").exists()
    assert Game.objects.get(pk=simplified.pk).name == "Player C的马"
    assert titles(client, "美玲") == []


@pytest.mark.parametrize(
    ("word", "tag", "lang", "direction"),
    [
        (DAUN_CEKI, "ms", "ms-Arab", "rtl"),
        (DAUN_CEKI, "ms-Latn-MY", "ms-Arab-MY", "rtl"),
        (DAUN_CEKI, "", "und-Arab", "rtl"),
        ("نائب", "ar-Latn", "ar", "rtl"),
        ("קלפים", "he-Latn", "he", "rtl"),
        ("紙牌", "zh-Latn", "zh-Hant", "ltr"),
        ("麻雀", "zh-Latn", "zh", "ltr"),
        ("麻雀", "yue-Hant-MO", "yue-Hant-MO", "ltr"),
        ("麻雀", "pt", "pt-Hani", "ltr"),
    ],
)
def test_a_word_gets_the_language_and_direction_of_its_script(word, tag, lang, direction):
    isolate = f'<bdi lang="{lang}" dir="{direction}">{word}</bdi>'
    assert isolated(f"<{word}> (2)", tag) == f"&lt;{isolate}&gt; (2)"


def test_a_jawi_name_is_isolated_on_every_page_that_shows_it(client):
    malay = Language.objects.get(tag="ms")
    named = {"name": DAUN_CEKI, "language": malay.key}
    term = add(Term, headword=DAUN_CEKI, language=malay.key)
    add(Sense, term=term.key, definition="Cards.")
    suit = add(SuitName, suit="S", region="perak", **named)
    game = add(Game, name="Zed", names=[named | {"passage": "skeat-cards"}])
    pages = [each.get_absolute_url() for each in (term, suit, game, malay)]
    pages += ["/terms/?letter=d", "/suit-names/", "/regions/perak/"]
    for path in (*pages, "/search/?q=داون", "/search/suggestions/?q=داون"):
        assert f'<bdi lang="ms-Arab" dir="rtl">{DAUN_CEKI}</bdi>' in client.get(path).text, path


def test_a_snippet_isolates_a_whole_phrase_around_its_mark(client):
    add(Game, name="Zed", summary=f"<A> {DAUN_CEKI} 60 in all.")
    phrase = DAUN_CEKI.replace("داون", "<mark>داون</mark>")
    snippet = f'&lt;A&gt; <bdi lang="und-Arab" dir="rtl">{phrase}</bdi> 60 in all.'
    assert snippet in client.get("/search/?q=داون").text


def test_a_hidden_language_s_tag_is_not_shown():
    language = add(Language, name="Plugh", tag="xyz", status="draft")
    term = add(Term, headword="داون", language=language.key, status="draft")
    assert 'lang="und-Arab"' in isolated(term)


def test_a_rule_links_a_term_by_its_own_letters_within_a_run():
    for term in terms("馬", "麻雀"):
        add(Sense, term=term.key, definition="A word.", games=["manilha"])
    runs = Glossary(Game.objects.get(slug="manilha")).split("Ma, 媽 and 打麻雀牌, then 马.")
    assert [(run, gloss.headword) for run, gloss in runs if gloss] == [
        ("麻雀", "麻雀"),
        ("马", "馬"),
    ]
