"""The page on which a variant's rules are worked out."""

from typing import Any

from games.desk.progress import Progress
from games.desk.views.base import VariantMixin
from sources.desk.editing.generic import DeskView


class WorkbenchView(VariantMixin, DeskView):
    template_name = "desk/variant.html"

    def get_context_data(self, **context: Any) -> dict[str, Any]:
        progress = Progress(self.variant)
        return super().get_context_data(
            variant=self.variant,
            progress=progress,
            rulebook=progress.rulebook,
            to_review=self.variant.ever_published and not self.is_editor,
            **context,
        )
