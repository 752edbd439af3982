"""Settings that last. docs/files.md describes the file."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec

from game.rules import Malformed, RuleSet, rule_set
from game.rules.documents import NewerFormat, check_format, convert, parse_json
from game.rules.errors import N_
from game.rules.ruleset import DEFAULT_PRESET
from game.store.files import set_aside, write_whole
from game.table.match import MASCOTS, Clock, DealCount, Mascot, Name, Player, Stake

FORMAT = 1
LARGEST_SETTINGS = 256 * 1024
MOST_MIXES = 50
LONGEST_MIX_NAME = 16

Volume = Annotated[int, msgspec.Meta(ge=0, le=100)]
Speed = Literal["slow", "normal", "fast"]


class Mix(msgspec.Struct, frozen=True):
    """A preset and the options that override it. One that the player saved has a name."""

    rules: str = DEFAULT_PRESET
    options: dict[str, Any] = {}
    name: Annotated[str, msgspec.Meta(max_length=LONGEST_MIX_NAME)] = ""

    @classmethod
    def of(cls, rules: RuleSet, name: str = "") -> "Mix":
        return cls(rules.preset, msgspec.json.decode(msgspec.json.encode(rules.options)), name)

    @property
    def rule_set(self) -> RuleSet:
        return rule_set(self.rules, **self.options)


class Settings(msgspec.Struct, frozen=True):
    """`language` is None to follow the system."""

    format: Literal[1] = 1
    language: Literal["zh", "en"] | None = None
    name: Name = ""
    mascot: Mascot = MASCOTS[0]
    volume: Volume = 80
    voice_volume: Volume = 80
    music_volume: Volume = 50
    four_colours: bool = False
    reduced_motion: bool = False
    window: tuple[int, int] | None = None
    speed: Speed = "normal"
    full_screen: bool = False
    counter: bool = True
    auto_last_hand: bool = True
    sort: Literal["rank", "combination"] = "rank"
    level: str = "easy"
    practice: bool = False
    stake: Stake = 1
    deals: DealCount = 10
    clock: Clock = 30
    room_counter: bool = True
    room_hints: bool = True
    room_master_hints: bool = False
    table: Mix = Mix()
    mixes: Annotated[tuple[Mix, ...], msgspec.Meta(max_length=MOST_MIXES)] = ()

    @property
    def player(self) -> Player:
        return Player(self.mascot, self.name)


class SettingsFile:
    """Never raises: whatever goes wrong is left in `problems` for the front end to say, and the game goes on."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.current = Settings()
        self.problems: list[Malformed] = []
        self._writable = True
        self._warned = False
        try:
            self._load()
        except FileNotFoundError:
            pass
        except OSError as error:
            self._writable = False
            self._not_saving(error)

    def change(self, **changes: Any) -> None:
        changed = msgspec.structs.replace(self.current, **changes)
        if changed == self.current:
            return
        self.current = changed
        if self._writable:
            with suppress(OSError, Malformed):  # Keep whatever another copy of the game has changed meanwhile.
                changed = msgspec.structs.replace(_parse(self._read()), **changes)
            try:
                write_whole(self.path, msgspec.json.format(msgspec.json.encode(changed)) + b"\n")
            except OSError as error:
                self._not_saving(error)

    def _read(self) -> bytes:
        with self.path.open("rb") as file:
            return file.read(LARGEST_SETTINGS + 1)

    def _load(self) -> None:
        data = self._read()
        try:
            self.current = _parse(data)
        except NewerFormat:
            self._writable = False
            self.problems.append(
                Malformed(
                    N_("The settings come from a newer version. They are left as they are, and changes are not saved.")
                )
            )
        except Malformed as cause:
            kept = set_aside(self.path).name
            self.problems += [
                Malformed(
                    N_("The settings file was damaged. It is kept as {file}, and the defaults are in use."), file=kept
                ),
                cause,
            ]

    def _not_saving(self, error: OSError) -> None:
        if not self._warned:
            self._warned = True
            self.problems.append(Malformed(N_("Settings are not being saved: {cause}"), cause=error.strerror))


def _parse(data: bytes) -> Settings:
    if len(data) > LARGEST_SETTINGS:
        raise Malformed(N_("The file is too large: the limit is {limit} KB"), limit=LARGEST_SETTINGS // 1024)
    value = parse_json(data)
    check_format(value, FORMAT)
    settings = convert(value, Settings)
    for mix in (settings.table, *settings.mixes):
        rule_set(mix.rules, **mix.options)
    return settings
