from django.contrib import admin
from django_tasks_db.admin import DBTaskResultAdmin  # noqa: F401
from django_tasks_db.models import DBTaskResult

from archive.accounts.admin import TokenAdmin
from archive.models import Token

admin.site.register(Token, TokenAdmin)
# The lab shows its own jobs. The tasks behind them are no records of the archive.
admin.site.unregister(DBTaskResult)
