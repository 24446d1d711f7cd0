"""The hands, events and refusals of a vying game in words."""
