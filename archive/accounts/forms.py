from django import forms
from django.contrib.auth.forms import UserCreationForm, UsernameField
from django.contrib.auth.models import User

from sources.records.roles import CURATOR, EDITOR

ROLE_CHOICES = [
    (CURATOR, "Curator: writes drafts and proposes changes"),
    (EDITOR, "Editor: publishes, sees hidden names and manages accounts"),
]


class AccountForm(forms.ModelForm[User]):
    role = forms.ChoiceField(choices=ROLE_CHOICES, widget=forms.RadioSelect, initial=CURATOR)

    class Meta:
        model = User
        fields = ["email"]
        help_texts = {"email": "Optional. It is used only to send a new password link."}


class InvitationForm(AccountForm):
    class Meta(AccountForm.Meta):
        fields = ["username", "email"]
        field_classes = {"username": UsernameField}
        help_texts = AccountForm.Meta.help_texts | {
            "username": "The history will show it. Letters, digits and @ . + - _ only."
        }


class FirstEditorForm(UserCreationForm[User]):
    class Meta:
        model = User
        fields = ["username", "email"]
        field_classes = {"username": UsernameField}
        help_texts = InvitationForm.Meta.help_texts
