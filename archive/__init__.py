"""The Django project: settings, URLs, the home page, and all that spans the apps."""
