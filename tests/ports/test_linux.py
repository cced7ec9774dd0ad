"""The portable tarball."""
import re

import desktop
from sitting import PACKAGES, output_of, zipped_mod


class Linux(desktop.DesktopSitting):
    def setUp(self):
        super().setUp()
        output_of("tar", "-xf", max(PACKAGES.glob("*linux*.tar.gz")), "-C", self.scratch)
        self.programs = next(self.scratch.glob("brasswood-*/bin"))

    def player_folder(self):
        return self.scratch / "brasswood"

    def test_it_needs_only_sdl_and_an_old_glibc(self):
        for program in self.programs.iterdir():
            headers = output_of("objdump", "--private-headers", program).decode()
            for library in re.findall(r"NEEDED +(\S+)", headers):
                self.assertRegex(library, r"^(libSDL2-2.0|libc|libm|libdl|libpthread|librt|ld-linux-x86-64)\.so")
            self.assertLessEqual(max(map(int, re.findall(r"GLIBC_2\.(\d+)", headers))), 28)
            self.assertNotRegex(headers, "RPATH|RUNPATH")
            self.assertNotRegex(output_of("nm", "--dynamic", "--defined-only", program).decode(), " (XML|sf|FT)_")

    def test_a_run_goes_on_after_a_kill(self):
        self.play_kill_and_continue(self.programs / "brasswood", "--renderer", "gl")

    def test_the_samples_verify(self):
        self.assert_verifies_samples(self.programs / "brasswood-sim")

    def test_every_format_is_read_from_a_zip(self):
        output_of(self.programs / "brasswood", "--check", "--mod", zipped_mod(self.scratch))

    def test_text_is_kerned_as_in_the_native_build(self):
        self.assert_draws_as_the_native_build(self.programs / "brasswood")
