"""Bring game/locale/zh.po up to date, and compile it for the window and the page: `python -m tools.translations`."""

from itertools import chain
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from tools.web.catalogue import catalogues

SOURCE = Path(__file__).parent.parent / "game"
CHINESE = SOURCE / "locale" / "zh.po"


def _texts(files: str, method: str) -> dict[Path, list[str]]:
    found = extract_from_dir(
        SOURCE, [(files, method)], {files: {"parse_template_string": True}}, {"_": None, "N_": None}
    )
    texts: dict[Path, list[str]] = {}
    for file, _line, text, _comments, _context in found:
        texts.setdefault(SOURCE / file, []).append(str(text))
    return texts


def _page_texts() -> dict[Path, list[str]]:
    return _texts("web/**.js", "javascript")


def source_texts() -> Catalog:
    template = Catalog()
    for text in chain(*_texts("**.py", "python").values(), *_page_texts().values()):
        template.add(text)
    return template


def page_catalogues() -> dict[Path, str]:
    return catalogues(_page_texts(), {str(message.id): str(message.string) for message in chinese()})


def chinese() -> Catalog:
    with CHINESE.open("rb") as file:
        return read_po(file)


def main() -> None:
    messages = chinese()
    messages.update(source_texts(), no_fuzzy_matching=True, update_creation_date=False)
    with CHINESE.open("wb") as file:
        write_po(file, messages, width=0, ignore_obsolete=True, no_location=True, sort_output=True)
    with CHINESE.with_suffix(".mo").open("wb") as file:
        write_mo(file, messages)
    for path, text in page_catalogues().items():
        path.write_text(text, encoding="utf-8", newline="\n")
    for message in messages:
        if message.id and not message.string:
            print("untranslated:", message.id)


if __name__ == "__main__":
    main()
