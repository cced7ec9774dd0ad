"""The Windows zip under wine, unpacked in a folder and played by a user whose names are in other scripts."""
import shutil
import subprocess
import zipfile

import desktop
from sitting import PACKAGES, ROOT, native_sim, output_of, zipped_mod

USER = "Мишка 熊"
PREFIX = ROOT / "build/ports/wine"


class Windows(desktop.DesktopSitting):
    def setUp(self):
        super().setUp()
        with zipfile.ZipFile(max(PACKAGES.glob("*windows*.zip"))) as archive:
            archive.extractall(self.scratch / "forêt de 熊")
        self.folder = next((self.scratch / "forêt de 熊").iterdir())
        self.game, self.sim = ["wine", self.folder / "brasswood.exe"], ["wine", self.folder / "brasswood-sim.exe"]
        self.set_variables(WINEPREFIX=str(PREFIX), WINEDEBUG="-all", USER=USER,
                           WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe=")
        self.addCleanup(subprocess.run, ["wineserver", "--wait"])
        self.addCleanup(subprocess.run, ["wineserver", "--kill"])
        if not PREFIX.exists():
            output_of("wineboot", "--init", stderr=subprocess.DEVNULL)
        shutil.rmtree(self.player_folder(), ignore_errors=True)

    def player_folder(self):
        return PREFIX / "drive_c/users" / USER / "AppData/Roaming/brasswood"

    def test_a_run_goes_on_after_a_kill(self):
        self.play_kill_and_continue(*self.game)

    def test_the_samples_verify(self):
        self.assert_verifies_samples(*self.sim)

    def test_the_tools_print_and_record_what_they_do_on_linux(self):
        for arguments in (["check", "--mod", self.folder / "assets/mods/cuckoo"],
                          ["bot", "--seed", "1", "--policy", "rush"]):
            self.assertEqual(output_of(*self.sim, *arguments, stderr=subprocess.DEVNULL), native_sim(*arguments))
        recording = self.folder / "scénario.bwreplay"
        printed = output_of(*self.sim, "run", r"tests\replays\every-command.conf", "--record", recording)
        self.assertEqual(printed, native_sim("run", "tests/replays/every-command.conf"))
        self.assertTrue(printed.endswith(native_sim("verify", recording)))

    def test_every_format_is_read_from_a_zip(self):
        output_of(*self.game, "--check", "--mod", zipped_mod(self.scratch))

    def test_text_is_kerned_as_on_linux(self):
        self.assert_draws_as_the_native_build(*self.game)

    def test_run_from_inside_the_zip_it_says_so_in_a_box(self):
        game = self.launch("wine", shutil.copy(self.folder / "brasswood.exe", self.scratch))
        self.await_window("Brasswood cannot start")
        self.press("Return")
        self.assertEqual(game.wait(60), 1)

    def test_it_has_an_icon_version_data_a_manifest_and_notices(self):
        program = self.folder / "brasswood.exe"
        self.assertIn(b"group_icon", output_of("wrestool", "--list", program))
        self.assertIn("ProductVersion".encode("utf-16-le"), output_of("wrestool", "-x", "--raw", "-t16", program))
        self.assertIn(b"PerMonitorV2", output_of("wrestool", "-x", "--raw", "-t24", program))
        self.assertIn("harfbuzz", (self.folder / "licences.txt").read_text())
