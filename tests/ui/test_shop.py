import io
from itertools import cycle, product

import pygame
import pytest

from game.career import victories
from game.career.cosmetics import COSMETICS, KINDS, keys_among, of_kind
from game.career.summaries import Played
from game.profile.earnings import earned
from game.profile.opponents import faces_in
from game.protocol.actions import Throw
from game.protocol.notices import Chat
from game.protocol.props import PROPS
from game.protocol.values import MASCOTS, Look
from game.rules import Record
from game.runtime.costumes import OUTFITS, svg_of
from game.server.site import file_at
from game.store import rewards
from game.ui import routes
from game.ui.engine.pictures import Pictures
from tests.deals import deal_of
from tests.rigs.screens.reward_screens import dress_up, grant
from tests.ui.test_rewards import WON
from tests.ui.test_text_fits import misfits


def sprites_drawn(game, monkeypatch):
    seen, get = set(), Pictures.get
    with monkeypatch.context() as patch:
        patch.setattr(Pictures, "get", lambda self, picture, scale: seen.add(picture) or get(self, picture, scale))
        game.send(pygame.Event(pygame.WINDOWEXPOSED))
    return {getattr(picture, "name", "") for picture in seen}


def test_all_that_is_sold_has_its_art():
    for kind, drawn in (("costume", OUTFITS), ("prop", PROPS), ("victory", victories.VICTORIES)):
        assert set(keys_among(COSMETICS, kind)) == set(drawn)
    flown = {flight.sprite for key in victories.VICTORIES for flight in victories.flights_of(key)}
    thrown = {
        f"effects/{each.sprite}{end}" for each in PROPS.values() for end in ("", "-splat" * (each.manner == "splat"))
    }
    assert [name for name in flown | thrown if not file_at(f"/sprites/{name}.svg")] == []
    for key in victories.VICTORIES:
        still = filter(None, (flight.pose_at(victories.STILL) for flight in victories.flights_of(key)))
        assert sum(0 < pose.x < 1 and 0 < pose.y < 1 for pose in still) >= 3, f"{key} shows with reduced motion"


def test_every_mascot_takes_every_layer_of_a_costume_in_every_mood():
    for mascot, mood in product(MASCOTS, ("idle", "think", "happy", "sad")):
        svg = svg_of(f"mascots/{mascot}.emperor.lotus-{mood}").decode()
        left = [mark for mark in ("<!--back-->", "<!--front-->", "<!--costume-->") if mark in svg]
        plain = svg_of(f"mascots/{mascot}-{mood}").decode()
        assert (left, plain.count("<!--back-->"), plain.count("<!--front-->")) == ([], 1, 1)
        assert ('id="o0"' in svg, 'id="f0"' in svg, svg.count("</defs>")) == (True, True, 1)


def test_no_costume_or_frame_is_cut_off_by_its_box():
    cut = []
    for key, mascot in zip(keys_among(COSMETICS, "costume", "frame"), cycle(MASCOTS)):
        svg = svg_of(f"mascots/{mascot}.{key}-face").replace(b'viewBox="0 0 344 344"', b'viewBox="-28 -28 400 400"')
        drawn = pygame.image.load_sized_svg(io.BytesIO(svg), (100, 100)).get_bounding_rect(128)
        cut += [key] * (not pygame.Rect(6, 6, 88, 88).contains(drawn))
    assert cut == []


def test_what_only_another_version_has_shows_as_the_plain_look(game, monkeypatch):
    assert file_at("/sprites/mascots/fox.later.newer-sad.svg").body == svg_of("mascots/fox-sad")
    assert file_at("/sprites/mascots/fox.later.plum-sad.svg").body == svg_of("mascots/fox.plum-sad")
    assert [file_at(f"/sprites/{name}") for name in ("mascots/dog.chef-sad.svg", "victories/later.json")] == [None] * 2
    game.shell.change(costume="later", frame="newer", victory="newest")
    game.sit(deal_of("3", "467", "289"))
    game.table.talk.hear(Chat(1, Throw("later", 2)))
    game.wait(0.2)
    assert "effects/flower" in sprites_drawn(game, monkeypatch)
    game.force("3")
    game.until(lambda: "effects/petal" in sprites_drawn(game, monkeypatch), 8, 0.8)


def test_what_is_bought_is_worn_thrown_and_cheered_at_a_table_and_kept_in_its_replay(game, monkeypatch):
    grant(game, 1000)
    game.shell.change(reduced_motion=True)
    game.open(routes.Shop())
    for key in ("knit", "bamboo", "snowball", "confetti"):
        game.click(f"shelf:{COSMETICS[key].kind}", f"look:{key}", "buy", "yes")
    game.click("close")
    game.sit(deal_of("3", "467", "289"))
    game.click("chat")
    assert ("throw:snowball:1" in game.names, "throw:cake:1" in game.names) == (True, False)
    game.click("throw:snowball:1")
    game.force("3")
    wanted = {"mascots/tiger.knit.bamboo-happy", "effects/confetti-red"}
    game.until(lambda: wanted <= sprites_drawn(game, monkeypatch), 8, 0.8)
    (guises,) = game.career.database.read(lambda db: db.execute("SELECT mascots FROM deals").fetchone())
    assert faces_in(Record(deal_of("3", "467", "289")), guises.split())[0].look == Look("knit", "bamboo")
    assert game.career.database.read(lambda db: db.execute("SELECT count(*) FROM rivals").fetchone()) == (0,)


def test_a_costume_comes_off_and_one_that_the_career_lacks_is_not_worn(game):
    dress_up(game)
    game.open(routes.Shop())
    game.click("take-off", "look:chef", "wear", "shelf:victory", "take-off")
    assert game.shell.settings.face.look == Look("chef", "lotus")
    game.shell.change(frame="phoenix", victory="later")
    game.shell.client._take_off_what_is_not_owned()
    assert game.shell.settings.face.look == Look("chef", "", "later")


def test_the_competitions_bring_what_is_not_for_sale(game):
    before = game.career.owned()
    grant(game, 0, "division 3", "cup a", *(f"same 2027-01-0{day}" for day in range(1, 7)))
    assert game.career.owned() - before == {"laurel", "laureate", "liondance"}

    def seventh(db, now):
        return rewards.pay(db, "same 2027-02-01", 0, 0, now)

    news = game.career.file_deal(Played("a", Record(WON), 0, "normal", MASCOTS), seventh, coins=0)
    assert "Unlocked: Sunrise" in earned(news).text.en


@pytest.mark.parametrize("language", ["zh", "en"])
def test_every_ware_fits_in_large_print(game, monkeypatch, language):
    game.restart(language)
    game.shell.change(large_print=True, reduced_motion=True)
    shop = game.open(routes.Shop())
    for kind in KINDS:
        longest = max(of_kind(kind), key=lambda each: len(each.name))
        for shop.picked in {longest, *(each for each in of_kind(kind) if each.deed)}:
            assert misfits(game, monkeypatch, paint=False) == []
