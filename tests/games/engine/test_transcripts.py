import pytest

from tests.games.engine.tables import VARIANTS, adopted
from tests.games.engine.transcribing import FOLDER, fresh_record, record_in, transcript_of


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_stored_transcript_replays_word_for_word_under_the_adopted_rules(variant, request):
    path = FOLDER / f"{variant}.txt"
    if request.config.getoption("write_transcripts"):
        record = record_in(path.read_text("utf-8")) if path.exists() else fresh_record(variant)
        path.write_text(transcript_of(record), "utf-8")
    stored = path.read_text("utf-8")
    record = record_in(stored)
    assert record.moves
    assert transcript_of(record) == stored
    assert record.rules.items() <= adopted(variant).items()
