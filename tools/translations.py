"""Bring game/locale/zh.po up to date with the source, and compile it: `python -m tools.translations`."""

from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

SOURCE = Path(__file__).parent.parent / "game"
CHINESE = SOURCE / "locale" / "zh.po"


def source_texts() -> Catalog:
    template = Catalog()
    for _file, _line, text, _comments, _context in extract_from_dir(SOURCE, keywords={"_": None, "N_": None}):
        template.add(text)
    return template


def chinese() -> Catalog:
    with CHINESE.open("rb") as file:
        return read_po(file)


def main() -> None:
    catalogue = chinese()
    catalogue.update(source_texts(), no_fuzzy_matching=True, update_creation_date=False)
    with CHINESE.open("wb") as file:
        write_po(file, catalogue, width=0, ignore_obsolete=True, no_location=True, sort_output=True)
    with CHINESE.with_suffix(".mo").open("wb") as file:
        write_mo(file, catalogue)
    for message in catalogue:
        if message.id and not message.string:
            print("untranslated:", message.id)


if __name__ == "__main__":
    main()
