"""The secret key that a server makes for itself on its first start."""

import contextlib
import os
import secrets
import tempfile
from pathlib import Path


def stored_secret_key(folder: Path) -> str:
    path = folder / "secret_key"
    if not path.exists():
        # Linking is atomic and never replaces, so processes that start together agree on one key.
        with tempfile.NamedTemporaryFile("w", dir=folder) as draft, contextlib.suppress(FileExistsError):
            draft.write(secrets.token_urlsafe(50))
            draft.flush()
            os.link(draft.name, path)
    return path.read_text().strip()
