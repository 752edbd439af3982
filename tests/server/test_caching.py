"""An updated host never meets yesterday's page or pictures."""

import re

import pytest

from game.runtime.assets import PAGE
from game.server import site
from tests.rigs.raw import answer, request


def test_only_what_is_named_by_its_content_is_kept_without_asking(room):
    rig = room()
    icon = re.search(r'href="(.*app.svg)"', answer(rig, request(rig, "/")).body.decode())[1]
    names = (
        f"/{icon}",
        "/",
        "/main.js",
        "/style/base.css",
        "/sprites/icons/app.svg",
        "/00000000/sprites/icons/app.svg",
    )
    replies = [answer(rig, request(rig, name)) for name in names]
    assert {reply.status for reply in replies} == {200}
    assert [reply.headers["cache-control"] for reply in replies] == ["max-age=31536000, immutable", *["no-cache"] * 5]


def test_the_page_names_every_picture_and_sound_under_the_edition():
    page = b"".join(site.file_at(f"/{path.relative_to(PAGE).as_posix()}").body for path in PAGE.rglob("*.*"))
    (before,) = set(re.findall(rb"(.{8})/(?:sprites|sounds)/", page))
    assert re.fullmatch(rb"[0-9a-f]{8}", before)


def test_every_address_in_the_page_is_relative():
    page = "".join(path.read_text("utf-8") for path in PAGE.rglob("*.*") if path.suffix != ".png")
    assert re.findall(r"""["'`(]/[\w$].*""", page) == []


@pytest.fixture
def restart(monkeypatch, tmp_path):
    """Starts the site afresh, with its sprites in `tmp_path`."""

    def forget():
        for cached in (site._table, site._edition, site._load):
            cached.cache_clear()

    monkeypatch.setattr(site, "SPRITES", tmp_path)
    yield forget
    forget()


def test_a_changed_picture_changes_the_page_that_names_it(restart, tmp_path):
    tags = []
    for picture in ("<svg/>", "<svg/>", "<svg></svg>"):
        (tmp_path / "coin.svg").write_text(picture, "utf-8")
        restart()
        tags.append(site.file_at("/ui/pictures.js").tag)
    assert tags[0] == tags[1] != tags[2]
