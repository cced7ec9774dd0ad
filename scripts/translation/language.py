"""A language's two files, language.conf and text.conf."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from babel.core import Locale, UnknownLocaleError

from translation.game import ROOT, Game, Source, Trouble

# By their tags, such as "few acc". The plain one is under "text", and a noun's gender under "gender".
Forms = dict[str, str]
Translations = dict[Source, Forms]

GAME_FOLDER = ROOT / "assets/languages"
TEXT_HEAD = "# Kept by scripts/translate, and safe to edit. See docs/translating.md.\ntranslations = [\n"


@dataclass
class Language:
    code: str
    folder: Path  # where its translations are kept: in the game, or in the mod
    settings: dict[str, Any]  # of language.conf
    is_new: bool
    translations: Translations
    inherited: Translations  # the game's own, under a mod's


def _folder_in(languages: Path, code: str) -> Path:
    return next((it for it in languages.glob("*") if it.name.lower() == code.lower()), languages / code)


def _read_translations(game: Game, folder: Path) -> Translations:
    path = folder / "text.conf"
    entries = game.read_json("hocon", str(path))[0].get("translations", []) if path.exists() else []
    try:
        return {Source(it.pop("key", None), it.pop("english"), it.pop("english-many", None)): it for it in entries}
    except (KeyError, AttributeError) as error:
        raise Trouble(f"{path}: an entry is not a translation; brasswood-sim check says which") from error


def _settings_from_cldr(code: str) -> dict[str, Any]:
    try:
        locale = Locale.parse(code, sep="-")
    except (UnknownLocaleError, ValueError) as error:
        raise Trouble(f"'{code}' is no language that CLDR knows. If it is right, write its language.conf first.") \
            from error
    # Babel writes the rules in an older syntax.
    plurals = {form: rule.replace(" not in ", " != ").replace(" in ", " = ").replace(" mod ", " % ")
               for form, rule in sorted(locale.plural_form.rules.items())}
    name = str(locale.display_name)
    return {"name": name[:1].upper() + name[1:], "plurals": plurals, "tags": []}


def load(game: Game, code: str) -> Language:
    own = _folder_in(GAME_FOLDER, code.replace("_", "-"))
    folder = _folder_in(game.mod / "languages", own.name) if game.mod else own
    settings: dict[str, Any] = {}
    for path in dict.fromkeys([own / "language.conf", folder / "language.conf"]):
        if path.exists():
            settings |= game.read_json("hocon", str(path))[0]
    return Language(folder.name, folder, settings or _settings_from_cldr(folder.name), not settings,
                    _read_translations(game, folder), _read_translations(game, own) if game.mod else {})


def _quoted(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _line(source: Source, forms: Forms) -> str:
    fields = {"key": source.key, "english": source.english, "english-many": source.many, **forms}
    return "  { " + ", ".join(f"{name if name.replace('-', '').isalpha() else _quoted(name)} = {_quoted(value)}"
                              for name, value in fields.items() if value is not None) + " }\n"


def write_translations(folder: Path, translations: Translations) -> None:
    """One to a line, after the lines of TEXT_HEAD."""
    folder.mkdir(parents=True, exist_ok=True)
    draft = folder / "text.conf.new"
    draft.write_text(TEXT_HEAD + "".join(_line(*it) for it in translations.items()) + "]\n", encoding="utf-8")
    draft.replace(folder / "text.conf")


def write_settings(folder: Path, language: Language) -> None:
    plurals = "".join(f"  {form} = {_quoted(rule)}\n" for form, rule in language.settings["plurals"].items())
    (folder / "language.conf").write_text(
        f"name = {_quoted(language.settings['name'])}\nplurals {{\n{plurals}}}\ntags = []\n", encoding="utf-8")
