"""Base views, form fields and admin classes for changing records."""
