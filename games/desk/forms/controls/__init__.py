"""The form fields for a claim's value, for each kind of answer."""
