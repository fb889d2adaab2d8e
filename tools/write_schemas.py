"""`python -m tools.write_schemas`: make the schemas of editors, views and events anew."""

from fluxx_core._resources import SCHEMAS
from fluxx_core.packs.editor_schemas import editor_schema
from tools.view_schemas import event_schema, view_schema

GENERATED = ("card.json", "pack.json", "locale.json")

if __name__ == "__main__":
    texts = {name: editor_schema(name) for name in GENERATED}
    texts |= {"output/view.json": view_schema(), "output/event.json": event_schema()}
    for name, text in texts.items():
        (SCHEMAS / name).write_text(text, "utf-8", newline="\n")
