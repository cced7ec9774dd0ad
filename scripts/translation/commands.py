"""export, import and status."""

import difflib
import re
import sys
import tempfile
from pathlib import Path

from translation import comments, language as languages, plurals, po
from translation.game import Game, Source, Trouble
from translation.language import Language

LEAST_LIKENESS = 0.7
MOST_LISTED = 20


def _lacking(game: Game, language: Language) -> list[Source]:
    return [it for it in game.texts if it not in language.translations and it not in language.inherited]


def _earlier_wording(source: Source, stale: list[Source]) -> Source | None:
    """The text that this one has probably taken the place of."""
    alike = {it.english: it for it in stale if it.key == source.key and (it.many is None) == (source.many is None)}
    closest = difflib.get_close_matches(source.english, alike, 1, 0 if source.key else LEAST_LIKENESS)
    return alike[closest[0]] if closest else None


def export(game: Game, code: str, path: Path, only_new: bool, force: bool) -> None:
    if path.exists() and not force:
        raise Trouble(f"{path} is there already, and may hold work. Import it, or give --force to overwrite it.")
    language = languages.load(game, code)
    known = language.inherited | language.translations
    stale = [it for it in known if it not in game.texts]
    lacking = set(_lacking(game, language))
    file = po.new_file(language)
    numbers = plurals.numbers_of_forms(language, plurals.header(language)) or {}
    for source, text in game.texts.items():
        if source not in lacking and (only_new or source not in language.translations):
            continue
        earlier = _earlier_wording(source, stale) if source in lacking else None
        entry = po.new_entry(source, known.get(earlier or source, {}), numbers)
        entry.comment = comments.for_text(game, text, language)
        entry.occurrences = comments.places(text)
        if earlier:
            entry.flags.append("fuzzy")
            entry.previous_msgid = earlier.english
        file.append(entry)
    file.save(str(path))
    changed = len(file.fuzzy_entries())
    print(f"{path}: {len(file)} texts, of which {len(lacking) - changed} are new and {changed} have changed")


def _check(game: Game, language: Language, entries: list[po.Entry], path: Path) -> None:
    """By brasswood-sim check, on a mod that holds only these entries. A missing font does not stop an import."""
    with tempfile.TemporaryDirectory() as mod:
        folder = Path(mod, "languages", language.code)
        languages.write_translations(folder, {it.source: it.forms for it in entries})
        if language.is_new:
            languages.write_settings(folder, language)
        Path(mod, "mod.conf").touch()
        report = game.run("check", *game.mod_flags, "--mod", mod).stderr
    first_line = languages.TEXT_HEAD.count("\n") + 1
    found = re.findall(rf"^.*{re.escape(Path(mod).name)}.*/text\.conf:(\d+):\d+: (?:warning: )?(.*)", report, re.M)
    messages = [f"{path}:{entries[int(line) - first_line].line}: {message}" for line, message in found]
    faults = [it for it in messages if ": no font " not in it]
    if faults:
        raise Trouble("\n".join(faults + ["Nothing was imported."]))
    if messages:
        print(f"{messages[0]}. Name a font in {language.folder / 'language.conf'}.", file=sys.stderr)


def _remarks(game: Game, entry: po.Entry) -> list[str]:
    if entry.source not in game.texts:
        return ["left out, since the game no longer has this text; export again"] if entry.forms else []
    wanted = set(re.findall(r"{([^{}]+)}", entry.source.many or entry.source.english))
    used = set(re.findall(r"{([^{}:?]+)", "".join(entry.forms.values())))
    return [f"the translation has no {{{name}}}" for name in sorted(wanted - used) if entry.forms]


def take(game: Game, code: str, path: Path) -> None:
    """An entry that is empty, fuzzy or left out leaves the language's translation as it was."""
    language = languages.load(game, code)
    entries = po.read(path, language)
    taken = [it for it in entries if it.forms and it.source in game.texts]
    _check(game, language, taken, path)
    for entry in entries:
        for remark in _remarks(game, entry):
            print(f"{path}:{entry.line}: warning: {remark}", file=sys.stderr)
    stale = [it for it in language.translations if it not in game.texts]
    language.translations |= {it.source: it.forms for it in taken}
    # A stale translation is kept for as long as the next export can offer it for a text that has changed.
    lacking = _lacking(game, language)
    kept = [*game.texts, *(_earlier_wording(it, stale) for it in lacking)]
    languages.write_translations(
        language.folder, {it: language.translations[it] for it in kept if it and it in language.translations})
    if language.is_new:
        languages.write_settings(language.folder, language)
    fuzzy = sum(it.is_fuzzy for it in entries)
    print(f"{language.code}: took {len(taken)} translations, and left out {fuzzy} that are fuzzy; "
          f"{len(lacking)} of {len(game.texts)} texts have none")


def status(game: Game) -> bool:
    """Returns whether every language is whole."""
    folders = [*languages.GAME_FOLDER.glob("*/"), *(game.mod.glob("languages/*/") if game.mod else [])]
    is_whole = True
    for code in sorted({it.name for it in folders} - {"en"}):
        lacking = _lacking(game, languages.load(game, code))
        print(f"{code}: {len(game.texts) - len(lacking)} of {len(game.texts)} texts")
        for source in lacking[:MOST_LISTED]:
            print(f"  lacks {game.texts[source].uses[0].path}: {source.english!r}")
        is_whole &= not lacking
    return is_whole
