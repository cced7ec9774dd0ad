"""PO files. A form of a translation is a line of its msgstr that starts with its tags: "[acc] die Ratte"."""

import codecs
import re
import unicodedata
from pathlib import Path
from typing import NamedTuple, cast

import polib

from translation import plurals
from translation.game import Source, Trouble
from translation.language import Forms, Language

TAGGED_LINE = re.compile(r"\n\s*\[([\w -]+)\] ?")
SOUND_LINE = re.compile(r'\s*(#.*|(msg\w+(\[\d+\])?\s+)?"([^"\\]|\\[\\"nrt])*")?\s*')


class Entry(NamedTuple):
    source: Source
    forms: Forms  # empty if it is not translated
    is_fuzzy: bool
    line: int


def _join(forms: Forms, plural: str | None) -> str:
    """The msgstr of one plural form, or of a text that has none."""
    lines = [forms.get(plural or "text", forms.get("text", ""))]
    for tags, text in forms.items():
        rest = [tag for tag in tags.split() if tag != plural]
        if rest and tags != "text" and (not plural or plural in tags.split()):
            lines.append(f"[{' '.join(rest)}] {text}")
    return "\n".join(lines)


def _split(msgstr: str, plural: str | None) -> Forms:
    plain, *rest = TAGGED_LINE.split(msgstr)
    forms = {plural or "text": plain}
    for tags, text in zip(rest[::2], rest[1::2]):
        forms[" ".join(([plural] if plural else []) + tags.split())] = text.strip()
    if len(forms) != 1 + len(rest) // 2:
        raise ValueError("this gives the same form twice")
    if not plain.strip() or re.match(r"\[[a-z0-9 -]+\] ", plain):
        raise ValueError("each msgstr must begin with its plain form, with no [tags]")
    return forms


def new_file(language: Language) -> polib.POFile:
    file = polib.POFile(wrapwidth=100)
    file.header = "Brasswood. Keep each {placeholder} as it is. docs/translating.md tells of cases and genders."
    file.metadata = {"Project-Id-Version": "Brasswood", "Language": language.code.replace("-", "_"),
                     "MIME-Version": "1.0", "Content-Type": "text/plain; charset=UTF-8",
                     "Content-Transfer-Encoding": "8bit", "Plural-Forms": plurals.header(language)}
    return file


def new_entry(source: Source, forms: Forms, numbers: dict[str, int]) -> polib.POEntry:
    """`numbers` says which msgstr[N] holds each plural form."""
    if source.many is None:
        return polib.POEntry(msgctxt=source.key, msgid=source.english, msgstr=_join(forms, None))
    msgstrs = dict.fromkeys(range(max(numbers.values()) + 1), "")
    msgstrs |= {number: _join(forms, name) for name, number in numbers.items()}
    return polib.POEntry(msgctxt=source.key, msgid=source.english, msgid_plural=source.many, msgstr_plural=msgstrs)


def _looks_like_utf8(data: bytes) -> bool:
    return not data.isascii() and "\ufffd" not in data.decode(errors="replace")


def _decode(path: Path) -> str:
    data = path.read_bytes()
    charset = polib.detect_encoding(str(path))
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        charset = "utf-16"
    elif data.startswith(codecs.BOM_UTF8):
        charset = "utf-8-sig"
    elif codecs.lookup(charset).name != "utf-8" and _looks_like_utf8(data):
        raise Trouble(f"{path}: its header says charset={charset}, but it is UTF-8. Put charset=UTF-8 there.")
    try:
        return unicodedata.normalize("NFC", data.decode(charset))
    except UnicodeError as error:
        line = data[:getattr(error, "start", 0)].count(b"\n") + 1
        raise Trouble(f"{path}:{line}: this is not {charset}, which the file says it is. Save it as UTF-8.") from error


def _parse(path: Path) -> polib.POFile:
    lines = re.split(r"\r\n|\r|\n", _decode(path))
    # polib would take a line with no closing quote, and drop its last letter.
    for number, line in enumerate(lines, 1):
        if not SOUND_LINE.fullmatch(line):
            raise Trouble(f"{path}:{number}: this is no line of a PO file. Look at its quotes and backslashes.")
    try:
        return polib.pofile("\n".join(lines) + "\n", encoding="utf-8")
    except OSError as error:
        raise Trouble(f"{path}: {error}") from error


def _forms_of(entry: polib.POEntry, language: Language, header: str) -> Forms:
    if not entry.msgid_plural:
        if entry.msgstr_plural:
            raise ValueError("this has msgstr[0], but no msgid_plural")
        return _split(entry.msgstr, None) if entry.msgstr.strip() else {}
    numbered = cast(dict[int, str], entry.msgstr_plural)
    if not entry.msgstr and not any(it.strip() for it in numbered.values()):
        return {}
    numbers = plurals.numbers_of_forms(language, header)
    if not numbers:
        raise ValueError(f"the file's header needs \"Plural-Forms: {plurals.header(language)}\"")
    forms: Forms = {}
    for name, number in numbers.items():
        if not numbered.get(number, "").strip():
            raise ValueError(f"msgstr[{number}], the form '{name}', is missing")
        forms |= _split(numbered[number], name)
    return forms


def read(path: Path, language: Language) -> list[Entry]:
    """All but the obsolete ones."""
    file = _parse(path)
    stated = file.metadata.get("Language", "")
    if stated and re.split("[-_@]", stated.lower())[0] != language.code.lower().split("-")[0]:
        raise Trouble(f"{path}: its header says that it is in '{stated}', not '{language.code}'")
    entries: dict[Source, Entry] = {}
    faults = []
    for entry in file:
        if entry.obsolete or not entry.msgid:
            continue
        source, line = Source(entry.msgctxt, entry.msgid, entry.msgid_plural or None), entry.linenum or 1
        try:
            forms = {} if entry.fuzzy else _forms_of(entry, language, file.metadata.get("Plural-Forms", ""))
        except ValueError as fault:
            faults.append(f"{path}:{line}: {fault}")
            continue
        if entries.setdefault(source, Entry(source, forms, entry.fuzzy, line)).forms != forms:
            faults.append(f"{path}:{line}: line {entries[source].line} translates the same text in another way")
    if faults or not entries:
        raise Trouble("\n".join(faults) or f"{path}: there is no entry in this file")
    return list(entries.values())
