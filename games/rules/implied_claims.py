"""Adopting the claim that an older version or proposal took for granted."""

from games.models import Claim
from sources.records.changes.apply import Change, apply_change
from sources.records.documents import Document
from sources.records.record import Status, new_key
from sources.records.roles import Author


def adopt_implied_claim(
    record: Claim, implied: Document | None, author: Author, **signal: object
) -> None:
    """Receive `record_changed`. The claim is added if the variant has none with its answer."""
    if not implied or not record.adopted or record.status == Status.WITHDRAWN:
        return
    if record.parameter.key == implied["parameter"]:
        return
    claims = record.variant.claims.filter(
        parameter__key=implied["parameter"], status__in=(record.status, Status.PUBLISHED)
    )
    agreeing = [claim for claim in claims.order_by("-adopted") if claim.value == implied["value"]]
    reason = f"Implied by {record.slug}."
    if agreeing:
        apply_change(Change.to(agreeing[0], {"adopted": True}, reason), author)
    else:
        own = {"variant": record.variant.key, "status": record.status, "adopted": True}
        apply_change(Change(Claim, new_key(), 0, implied | own, reason), author)
