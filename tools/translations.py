"""Bring game/locale/zh.po up to date, and compile it for the window and the page: `python -m tools.translations`."""

from functools import cache
from itertools import chain
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from tools.web.catalogue import catalogues

SOURCE = Path(__file__).parent.parent / "game"
CHINESE = SOURCE / "locale" / "zh.po"
_MARKERS = {"_": None, "N_": None, "Plural": (1, 2), "plural": (1, 2)}

Text = str | tuple[str, ...]


@cache
def _texts(files: str, method: str) -> dict[Path, list[Text]]:
    texts: dict[Path, list[Text]] = {}
    for file, _line, text, *_rest in extract_from_dir(
        SOURCE, [(files, method)], {files: {"parse_template_string": True}}, _MARKERS
    ):
        texts.setdefault(SOURCE / file, []).append(text)
    return texts


def _page_texts() -> dict[Path, list[Text]]:
    return _texts("web/**.js", "javascript")


def first_form(text: Text | list[str]) -> str:
    """What a text is filed under. Chinese has no other."""
    return text if isinstance(text, str) else text[0]


def source_texts() -> Catalog:
    template = Catalog()
    for text in chain(*_texts("**.py", "python").values(), *_page_texts().values()):
        template.add(text)
    return template


def page_catalogues() -> dict[Path, str]:
    return catalogues(
        {path: [first_form(text) for text in texts] for path, texts in _page_texts().items()},
        {first_form(message.id): first_form(message.string or "") for message in chinese()},
    )


def chinese() -> Catalog:
    with CHINESE.open("rb") as file:
        return read_po(file)


def main() -> None:
    messages = chinese()
    messages.update(source_texts(), no_fuzzy_matching=True, update_creation_date=False)
    for message in messages:
        message.flags.discard("fuzzy")  # Babel doubts a text that has gained a plural, and would not compile it.
    with CHINESE.open("wb") as file:
        write_po(file, messages, width=0, ignore_obsolete=True, no_location=True, sort_output=True)
    with CHINESE.with_suffix(".mo").open("wb") as file:
        write_mo(file, messages)
    for path, text in page_catalogues().items():
        path.write_text(text, encoding="utf-8", newline="\n")
    for message in messages:
        if message.id and not first_form(message.string or ""):
            print("untranslated:", first_form(message.id))


if __name__ == "__main__":
    main()
