import os

from django.core.wsgi import get_wsgi_application

from archive.call_stack import in_one_stack_chunk
from archive.operations.limits.media_types import check_media_types

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "archive.settings")
application = in_one_stack_chunk(check_media_types(get_wsgi_application()))
