"""Between gettext, which numbers a language's plural forms, and CLDR, which names them."""

import gettext
import re

from babel.core import UnknownLocaleError
from babel.messages.plurals import get_plural
from babel.plural import PluralRule, to_gettext

from translation.language import Language

NAMES = ["zero", "one", "two", "few", "many", "other"]
COUNTS = range(200)


def _rule(language: Language) -> PluralRule:
    return PluralRule({form: rule for form, rule in language.settings.get("plurals", {}).items() if form != "other"})


def examples(language: Language) -> dict[str, list[int]]:
    """The counts that take each form."""
    rule = _rule(language)
    counts = {name: [count for count in COUNTS if rule(count) == name] for name in NAMES}
    return {name: some for name, some in counts.items() if some}


def numbers_of_forms(language: Language, header: str) -> dict[str, int] | None:
    """Which msgstr[N] holds each form, by a Plural-Forms header. None if that does not fit the language."""
    formula = re.search(r"\bplural\s*=([^;]+)", header)
    try:
        number_of = gettext.c2py(formula[1] if formula else "")  # type: ignore[attr-defined]
        numbers = {name: {number_of(count) for count in counts} for name, counts in examples(language).items()}
    except (ValueError, ZeroDivisionError):
        return None
    fits = all(len(it) == 1 for it in numbers.values()) and len(set().union(*numbers.values())) == len(numbers)
    return {name: min(it) for name, it in numbers.items()} if fits else None


def header(language: Language) -> str:
    """The one that translators' tools expect, where that fits."""
    try:
        usual = str(get_plural(language.code.replace("-", "_")))  # type: ignore[no-untyped-call]
    except (UnknownLocaleError, ValueError):
        usual = ""
    if numbers_of_forms(language, usual):
        return usual
    return str(to_gettext(_rule(language)))  # type: ignore[no-untyped-call]
