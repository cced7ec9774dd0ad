"""A sitting at a game that has a window, on a private X display."""
import os
import subprocess
import unittest.mock

from sitting import ROOT, Sitting, native_sim, output_of, wait_for


class DesktopSitting(Sitting):
    def setUp(self):
        super().setUp()
        server = self.launch("Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp", "-noreset",
                             stdout=subprocess.PIPE)
        with server.stdout:
            self.set_variables(DISPLAY=":" + server.stdout.readline().decode().strip(), WAYLAND_DISPLAY="",
                               SDL_AUDIODRIVER="dummy", XDG_DATA_HOME=str(self.scratch))
        ready = self.scratch / "ready"
        self.launch("openbox", "--sm-disable", "--startup", f"touch {ready}")
        wait_for(ready.exists, "the window manager")

    def set_variables(self, **variables):
        self.enterContext(unittest.mock.patch.dict(os.environ, variables))

    def launch(self, *command, stdout=subprocess.DEVNULL):
        process = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=stdout, stderr=subprocess.DEVNULL)
        self.addCleanup(process.wait)
        self.addCleanup(process.kill if command[0] != "Xvfb" else process.terminate)
        return process

    def await_window(self, title):
        def has_the_focus():
            asked = subprocess.run(["xdotool", "getactivewindow", "getwindowname"], capture_output=True, text=True)
            return asked.stdout.strip() == title
        wait_for(has_the_focus, f"a window called {title}")

    def press(self, key):
        output_of("xdotool", "key", key)

    def recordings(self):
        return list(self.player_folder().glob("replays/*.bwreplay"))

    def play_kill_and_continue(self, *command):
        game = self.launch(*command, "--size", "800x450")
        self.await_window("Brasswood")
        self.start_from_the_title()
        fought = self.fight()
        game.kill()
        wait_for(lambda: subprocess.run(["xdotool", "search", "--name", "^Brasswood$"], capture_output=True).returncode,
                 "the window to go")
        left_at = self.state()  # on a slow machine, a repeated press may have been played after the fight
        self.assertGreaterEqual(left_at["turn"], fought["turn"])
        self.launch(*command, "--size", "800x450")
        self.await_window("Brasswood")
        self.continue_from_the_title(left_at)
        native_sim("verify", self.player_folder() / "saves/continue-run.bwsave")

    def assert_draws_as_the_native_build(self, *command):
        """Kerning moves whole lines of text, while another compiler's rounding moves only a few pixels."""
        pictures = [self.scratch / "port.png", self.scratch / "native.png"]
        for program, picture in zip([command, [ROOT / "build/brasswood"]], pictures):
            output_of(*program, "--renderer", "software", "--size", "1280x800", "--screenshot", picture)
        compared = subprocess.run(["compare", "-metric", "AE", "-fuzz", "25%", *pictures, "null:"], capture_output=True)
        self.assertLess(float(compared.stderr), 100)
