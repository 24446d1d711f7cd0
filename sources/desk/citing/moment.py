"""The form for a passage that is a span of time in one of its source's recordings."""

from django import forms
from django.core.exceptions import ValidationError

from sources.desk.citing.steps import StepForm, textarea
from sources.media.times import Span, clock, seconds_in
from sources.models import Attachment


class ClockField(forms.CharField):
    default_error_messages = {"required": "Give the time, as in 1:23."}

    def clean(self, value: object) -> float:
        text = super().clean(value)
        if (seconds := seconds_in(text)) is None:
            raise ValidationError(
                f"“{text[:30]}” is not a time. Write minutes and seconds as 1:23, or 0:45."
            )
        return seconds


class MomentForm(StepForm):
    recording = forms.ModelChoiceField(
        Attachment.objects.none(),
        to_field_name="key",
        error_messages=dict.fromkeys(
            ("required", "invalid_choice"), "Choose one of this source’s recordings."
        ),
    )
    starts_at = ClockField(label="Start", widget=forms.TextInput({"placeholder": "0:00"}))
    ends_at = ClockField(label="End", widget=forms.TextInput({"placeholder": "0:00"}))
    #: The recording's length in seconds, if the browser could tell it.
    lasts = forms.FloatField(required=False, min_value=0, max_value=1e7, widget=forms.HiddenInput)
    spoken = forms.CharField(
        label="The words spoken",
        required=False,
        widget=textarea(2),
        help_text="If you wish to quote.",
    )
    rendered = forms.CharField(
        label="What they mean in English", required=False, widget=textarea(2)
    )

    def clean_ends_at(self) -> float:
        end: float = self.cleaned_data["ends_at"]
        if end <= self.cleaned_data.get("starts_at", -1):
            raise ValidationError("It must come after the start.")
        return end

    def clean_rendered(self) -> str:
        translation: str = self.cleaned_data["rendered"]
        if translation and not self.state.text("spoken"):
            raise ValidationError("A translation is shown with the words spoken: give those too.")
        return translation

    def clean(self) -> None:
        lasts = self.cleaned_data.get("lasts")
        # A player shows its length in whole seconds.
        if lasts and self.cleaned_data.get("ends_at", 0) > lasts + 1:
            self.add_error("ends_at", f"The recording lasts only {clock(round(lasts))}.")

    @property
    def span(self) -> Span:
        return Span(self.cleaned_data["starts_at"], self.cleaned_data["ends_at"])
