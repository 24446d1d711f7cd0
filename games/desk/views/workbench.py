"""The page on which a variant's rules are worked out."""

from typing import Any

from games.desk.progress import Progress
from games.models import Variant
from sources.desk.editing.generic import DeskDetailView


class WorkbenchView(DeskDetailView[Variant]):
    model = Variant
    template_name = "desk/variant.html"

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        progress = Progress(self.object)
        return super().get_context_data(
            progress=progress,
            rulebook=progress.rulebook,
            to_review=self.object.ever_published and not self.is_editor,
        )
