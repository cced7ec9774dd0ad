"""The game's English, as brasswood-sim lists it."""

import json
import subprocess
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

ROOT = Path(__file__).resolve().parents[2]

# A save holds the content of the version that made it, so the wording of each release stays translated.
RELEASED_SAVES = [ROOT / "tests/replays/v1-mid-run.bwsave", ROOT / "tests/release/data/continue.bwsave"]


class Trouble(Exception):
    """What stops a command, in words for its user."""


class Source(NamedTuple):
    """What a translation is found by. A text of the interface has a key, and one for a count has `many`."""

    key: str | None
    english: str
    many: str | None


class Use(NamedTuple):
    path: str
    file: Path
    line: int


@dataclass
class Text:
    source: Source
    uses: list[Use] = field(default_factory=list)
    is_released_only: bool = False


class Game:
    def __init__(self, sim: Path, mod: Path | None) -> None:
        if not sim.is_file():
            raise Trouble(f"{sim} is not there. Build it with scripts/test.")
        if mod and not (mod / "mod.conf").is_file():
            raise Trouble(f"{mod}: a mod is a folder that holds a mod.conf")
        self.sim = sim
        self.mod = mod
        self.mod_flags = ["--mod", str(mod)] if mod else []
        self.texts: dict[Source, Text] = {}
        self.english_at: dict[str, str] = {}
        self._add_texts(*self.mod_flags)
        for lesson in sorted(ROOT.glob("assets/scenarios/tutorial/*.conf")):
            self._add_texts(str(lesson), *self.mod_flags)
        for shipped in sorted(ROOT.glob("assets/mods/*/mod.conf")):
            self._add_texts("--mod", str(shipped.parent), *self.mod_flags)
        for save in RELEASED_SAVES:
            self._add_texts(str(save), is_released=True)

    def run(self, *arguments: str) -> subprocess.CompletedProcess[str]:
        return subprocess.run([self.sim, *arguments], capture_output=True, encoding="utf-8", check=False)

    def read_json(self, *arguments: str) -> list[Any]:
        done = self.run(*arguments)
        if done.returncode:
            raise Trouble(done.stderr.rstrip())
        return [json.loads(line) for line in done.stdout.split("\n") if line]

    def _add_texts(self, *arguments: str, is_released: bool = False) -> None:
        for row in self.read_json("texts", *arguments):
            source = Source(row["key"], row["english"], row["english-many"])
            # The interface always speaks with today's words.
            is_current = source in self.texts and not self.texts[source].is_released_only
            if is_released and (source.key or is_current):
                continue
            use = Use(row["path"], Path(row["file"]), row["line"])
            self.english_at.setdefault(use.path, source.english)
            # A noun's plural is among the forms of its name.
            if use.path.endswith(".plural"):
                continue
            text = self.texts.setdefault(source, Text(source, is_released_only=is_released))
            if use not in text.uses:
                text.uses.append(use)
