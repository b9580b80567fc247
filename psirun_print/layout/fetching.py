"""Keeps WeasyPrint to the files of a pack and of this program."""

import mimetypes
from collections.abc import Sequence
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit
from urllib.request import url2pathname

from psirun_print.packs.folders import is_within
from psirun_print.pango import weasyprint


def confined_fetcher(folders: Sequence[Path], refused: list[str]) -> Any:
    """A URL fetcher that notes each refusal, because WeasyPrint passes over some in silence."""
    urls = weasyprint().urls

    class Confined(urls.URLFetcher):  # type: ignore[misc,name-defined]
        def fetch(self, url: str, headers: Any = None) -> Any:
            parts = urlsplit(url)
            if parts.scheme == "data":
                return super().fetch(url, headers)
            path = Path(url2pathname(parts.path))
            if parts.scheme != "file" or parts.netloc or not (is_within(path, folders) and path.is_file()):
                refused.append(url)
                raise ValueError("not a file of the pack")
            kind = mimetypes.guess_type(path)[0] or "application/octet-stream"
            return urls.URLFetcherResponse(url, path.read_bytes(), {"Content-Type": kind})

    return Confined()
