"""JSON Schemas of the files that people edit."""

import json
from pathlib import Path

from psirun_print.games import registry
from psirun_print.jobs import destination
from psirun_print.jobs.atomic import write_atomically
from psirun_print.packs.loader import load_pack
from psirun_print.packs.schema import pack_schema


def schema_text(kind: str, game: str | None) -> str:
    schema = pack_schema() if kind == "pack" else registry.format_of(load_pack(game)).schema()
    return json.dumps(schema, indent=2)


def write_schema(text: str, output: str, *, force: bool) -> Path:
    path = destination.file_path(output, "schema.json")
    destination.guard(path, (), force=force)
    write_atomically(path, f"{text}\n".encode())
    return path
