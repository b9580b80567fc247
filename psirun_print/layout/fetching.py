"""Keeps WeasyPrint to a pack's own files."""

import mimetypes
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit
from urllib.request import url2pathname

from psirun_print.pango import weasyprint


def confined_fetcher(files: Sequence[Path], refused: list[str]) -> Any:
    """A URL fetcher that notes each refusal, because WeasyPrint passes over some in silence."""
    urls = weasyprint().urls
    allowed = set(map(os.path.realpath, files))

    class Confined(urls.URLFetcher):  # type: ignore[misc,name-defined]
        def fetch(self, url: str, headers: Any = None) -> Any:
            parts = urlsplit(url)
            if parts.scheme == "data":
                return super().fetch(url, headers)
            path = Path(url2pathname(parts.path))
            if parts.scheme != "file" or parts.netloc or os.path.realpath(path) not in allowed:
                refused.append(url)
                raise ValueError("not a file of the pack")
            kind = mimetypes.guess_type(path)[0] or "application/octet-stream"
            return urls.URLFetcherResponse(url, path.read_bytes(), {"Content-Type": kind})

    return Confined()
