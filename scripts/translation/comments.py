"""What a translator is told about each text."""

import functools
import re
from pathlib import Path

from translation import plurals
from translation.game import ROOT, Game, Text, Use
from translation.language import Language

MOST_PATHS = 3
NOUN_SECTIONS = ("enemies", "items", "looks", "terrain", "props", "hazards", "elements", "regions", "heroes", "buffs")
NOUN_KEYS = ("ui.name.own-doing", "ui.look.gifts", "ui.role.knight")


@functools.cache
def _lines(file: Path) -> list[str]:
    return file.read_text(encoding="utf-8", errors="replace").split("\n") if file.suffix == ".conf" else []


def _authors_notes(use: Use) -> list[str]:
    """The comments over a text's line, and over each block that it is in."""
    notes: list[str] = []
    indent, is_over_it = 999, False
    for line in reversed(_lines(use.file)[:use.line]):
        words = line.lstrip()
        if words.startswith("#"):
            notes = [words.lstrip("# ")] + notes if is_over_it else notes
        elif is_over_it := bool(words) and len(line) - len(words) < indent:
            indent = len(line) - len(words)
    return [" ".join(notes)] if notes else []


def _context(game: Game, use: Use) -> list[str]:
    owner, _, key = use.path.rpartition(".")
    dialogue = re.sub(r"\.pages\.\d+$", "", owner)
    speaker = game.english_at.get(f"{owner}.speaker") or game.english_at.get(f"{dialogue}.speaker")
    name = game.english_at.get(".".join(use.path.split(".")[:2]) + ".name")
    if key == "name":
        facts = {"Plural": game.english_at.get(f"{owner}.plural"), "It is": game.english_at.get(f"{owner}.description")}
    else:
        facts = {"Belongs to": name, "Speaker": speaker if key == "text" else None}
    return [f"{label}: {fact}" for label, fact in facts.items() if fact]


def _grammar(text: Text, language: Language) -> list[str]:
    tags = ", ".join(language.settings.get("tags", []))
    if text.source.many is not None:
        counts = "; ".join(f"{name} is for {', '.join(map(str, some[:4]))}"
                           for name, some in plurals.examples(language).items())
        return [f"In order: {counts}. A further line that starts with [1] is for exactly one."]
    named = [use.path.split(".")[0] for use in text.uses if re.fullmatch(r"[^.]+\.[^.]+\.name", use.path)]
    if "affixes" in named:
        return [f"An adjective, which agrees with its noun. Give each form a line that starts with its [tags]: {tags}"]
    if text.source.key in NOUN_KEYS or set(named) & set(NOUN_SECTIONS):
        return [f"A noun, which sentences may bend. Give each form a line that starts with its [tags]: gender, {tags}"]
    return []


def for_text(game: Game, text: Text, language: Language) -> str:
    first = text.uses[0]
    if text.source.key:
        lines = _authors_notes(first)
    else:
        lines = [", ".join(list(dict.fromkeys(use.path for use in text.uses))[:MOST_PATHS]), *_context(game, first)]
    if text.is_released_only:
        lines = [lines[0], "From an earlier version: only its saves and replays show this."]
    return "\n".join(lines + _grammar(text, language))


def places(text: Text) -> list[tuple[str, int]]:
    """As files of the checkout, with lines."""
    found = dict.fromkeys((use.file.resolve(), use.line) for use in text.uses if use.file.suffix == ".conf")
    return [(str(file.relative_to(ROOT) if file.is_relative_to(ROOT) else file.name), line)
            for file, line in list(found)[:MOST_PATHS]]
