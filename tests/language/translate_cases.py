"""The commands of scripts/translate on a mod, with PO files as editors save them. It is given brasswood-sim."""

import contextlib
import io
import sys
import unittest
from pathlib import Path

import polib
from translation import commands, language, po
from translation.game import Game, Source, Trouble

MOD = Path("newt")
NEWT = Source(None, "newt", None)
PO = """msgid ""
msgstr ""
"Language: pl_PL\\n"
"Content-Type: text/plain; charset=UTF-8\\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 "
"|| n%100>=20) ? 1 : 2);\\n"

msgctxt "ui.hud.next-wave"
msgid "a wave comes next turn"
msgid_plural "next wave in {count} turns"
msgstr[0] "fala za turę"
msgstr[1] "fala za {count} tury"
msgstr[2] "fala za {count} tur"

# A translator's own comment
msgid "newt"
msgstr ""
"trasz"
"ka\\n"
"[few] traszki"

#, fuzzy
#| msgid "Paused."
msgctxt "ui.pause.title"
msgid "Paused"
msgstr "Pauza?"

#~ msgid "cog rat"
#~ msgstr "szczur"
"""


class Cases(unittest.TestCase):
    game: Game

    @classmethod
    def setUpClass(cls) -> None:
        MOD.mkdir()
        (MOD / "mod.conf").write_text('enemies.newt { name = newt, hp = 1, sprite = "enemies/cog-rat" }')
        cls.game = Game(Path(sys.argv[1]), MOD)

    def setUp(self) -> None:
        self.enterContext(contextlib.redirect_stdout(io.StringIO()))
        self.polish = language.load(self.game, "pl")

    def read(self, data: bytes) -> dict[Source, language.Forms]:
        Path("pl.po").write_bytes(data)
        return {it.source: it.forms for it in po.read(Path("pl.po"), self.polish) if it.forms}

    def test_editors_save_the_same_file_in_many_ways(self) -> None:
        wanted = {Source("ui.hud.next-wave", "a wave comes next turn", "next wave in {count} turns"):
                  {"one": "fala za turę", "few": "fala za {count} tury", "many": "fala za {count} tur"},
                  NEWT: {"text": "traszka", "few": "traszki"}}
        for data in (PO.encode(), PO.encode("utf-8-sig"), PO.encode("utf-16"), PO.replace("\n", "\r\n").encode(),
                     PO.replace("UTF-8", "ISO-8859-2").encode("iso-8859-2"), PO.replace("ę", "e\u0328").encode()):
            self.assertEqual(self.read(data), wanted)

    def test_what_would_be_misread_is_refused(self) -> None:
        for data, message in ((PO.encode("cp1250"), "pl.po:11: this is not UTF-8"),
                              (PO.replace("UTF-8", "CP1250").encode(), "but it is UTF-8"),
                              (PO.replace('turę"', "turę").encode(), "pl.po:11: this is no line of a PO file"),
                              (PO.replace("fala za {count} tury", "").encode(), "the form 'few', is missing"),
                              (PO.replace("? 1 : 2", "? 1 : 1").encode(), "header needs"),
                              (PO.replace("pl_PL", "cs").encode(), "it is in 'cs', not 'pl'"),
                              ((PO + '\nmsgid "newt"\nmsgstr "żaba"\n').encode(), "in another way")):
            with self.assertRaisesRegex(Trouble, message):
                self.read(data)

    def test_a_file_becomes_a_language_unless_it_has_a_fault(self) -> None:
        Path("pl.po").write_text(PO.replace("{count} tury", "{liczba} tury"))
        with self.assertRaisesRegex(Trouble, "pl.po:8: unknown placeholder {liczba}"):
            commands.take(self.game, "pl", Path("pl.po"))
        self.assertFalse((MOD / "languages/pl").exists())
        Path("pl.po").write_text(PO)
        commands.take(self.game, "pl", Path("pl.po"))
        polish = language.load(self.game, "pl")
        self.assertEqual((polish.settings["name"], polish.translations), ("Polski", self.read(PO.encode())))

    def test_an_export_offers_the_old_translation_of_what_has_changed(self) -> None:
        language.write_translations(MOD / "languages/de", {Source(None, "a newt", None): {"text": "Molch"}})
        commands.export(self.game, "de", Path("de.po"), only_new=True, force=False)
        self.assertEqual([(it.msgid, it.previous_msgid, it.msgstr, it.fuzzy) for it in polib.pofile("de.po")],
                         [("newt", "a newt", "Molch", True)])
        with self.assertRaisesRegex(Trouble, "is there already"):
            commands.export(self.game, "de", Path("de.po"), only_new=True, force=False)

    def test_every_form_survives_a_po_file(self) -> None:
        russian = language.load(self.game, "ru")
        file = po.new_file(russian)
        for source, forms in russian.inherited.items():
            file.append(po.new_entry(source, forms, {"one": 0, "few": 1, "many": 2}))
        file.save("ru.po")
        self.assertEqual({it.source: it.forms for it in po.read(Path("ru.po"), russian)}, russian.inherited)


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
