"""A video and its transcript in Chromium. The site is shared, so both stay private."""

import pytest
from playwright.sync_api import expect

from tests.archive.browsing import sign_in
from tests.archive.conftest import needs_chromium
from tests.files.samples import MEDIA

pytestmark = [pytest.mark.standalone, needs_chromium]

CUES = "0:00.0 --> 0:00.2\nOne\n\n0:00.4 --> 0:00.6\n<q>Two</q> & three"


def test_an_upload_survives_a_refusal_and_a_cue_plays_its_moment(page):
    sign_in(page, "ed")
    page.goto("/desk/upload/sources.source/skeat-1900/")
    page.get_by_label("File", exact=True).set_input_files(MEDIA / "card.webm")
    page.get_by_label("Title").fill(" ")
    page.get_by_role("button", name="Upload").click()
    expect(page.get_by_role("alert")).to_contain_text("Title: This field is required")
    page.get_by_label("Title").fill("A test card")
    page.get_by_role("button", name="Upload").click()
    page.get_by_role("link", name="Add a transcript").click()
    page.get_by_label("Or type or paste the original").fill(CUES)
    page.get_by_role("button", name="Save the transcript").click()
    page.locator("[data-cue]").last.click()
    video = page.locator("video")
    page.wait_for_function("v => v.paused && v.played.length", arg=video.element_handle())
    assert video.evaluate("v => v.played.start(0)") == pytest.approx(0.4, abs=0.05)
    assert video.evaluate("v => v.currentTime") >= 0.6
    caption = "v => v.textTracks[0].cues[1].getCueAsHTML().textContent"
    page.wait_for_function("() => document.querySelector('track').readyState == 2")
    assert video.evaluate(caption) == "<q>Two</q> & three"
