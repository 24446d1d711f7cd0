"""Plain text with page marks, from the formats in which a copy of a work comes.

These modules run in a child process where Django is not set up, so none may import a model.
"""
