import os

from django.core.wsgi import get_wsgi_application

from archive.operations.limits.media_types import check_media_types

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "archive.settings")
application = check_media_types(get_wsgi_application())
