import pytest

from archive.operations.audit import audit
from sources.fieldwork.files.verifying import file_errors
from sources.models import Attachment
from tests.editing import delete
from tests.files.samples import PDF, attached, picture, wav

pytestmark = pytest.mark.django_db


@pytest.mark.slow
def test_audit_finds_altered_missing_and_stray_files_and_an_upload_mends_them(kept):
    attached(wav(pitch=220))
    altered, missing = attached(status="draft"), attached(picture())
    stray = attached(PDF)
    delete(Attachment, stray.key)
    for path in kept():
        if path.name == altered.checksum:
            path.write_bytes(path.read_bytes()[:-1] + b"!")
        elif path.name == missing.checksum and "large" not in path.parts:
            path.unlink()
    found = audit()
    assert found.checked["file"] == 3
    assert [(fault.split(":")[0], "altered" in fault) for fault in found.faults] == [
        (f"file {altered.slug}", True),
        *[(f"file {missing.slug}", False)] * 2,
    ]
    assert [notice for notice in found.notices if "no record" in notice] == [
        f"stored file {name.format(f'{stray.checksum[:2]}/{stray.checksum}')}: no record has it."
        for name in ("original/{}", "copies/{}/copy.pdf", "copies/{}/copy.pdf.sha256")
    ]
    attached(), attached(picture())
    assert [fault for file in (altered, missing) for fault in file_errors(file)] == []
