from django.contrib.admin.apps import AdminConfig


class ArchiveAdminConfig(AdminConfig):
    def ready(self) -> None:
        from django.contrib import admin

        super().ready()
        admin.site.site_header = admin.site.site_title = "Vaza"
        admin.site.index_title = "Records"
        # It would delete past `apply_change`.
        admin.site.disable_action("delete_selected")
