"""The secret key that a server makes for itself on its first start."""

import contextlib
import secrets
import tempfile
from pathlib import Path


def stored_secret_key(folder: Path) -> str:
    path = folder / "secret_key"
    if not path.exists():
        # Linking is atomic and never replaces, so processes that start together agree on one key.
        with tempfile.TemporaryDirectory(dir=folder) as drafts, contextlib.suppress(FileExistsError):
            draft = Path(drafts, path.name)
            draft.touch(mode=0o600)
            draft.write_text(secrets.token_urlsafe(50), encoding="utf-8")
            path.hardlink_to(draft)
    return path.read_text(encoding="utf-8").strip()
