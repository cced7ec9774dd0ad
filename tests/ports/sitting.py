"""What the tests of the ports share: one sitting at the game, and the Linux build that judges its recording."""
import json
import pathlib
import subprocess
import tempfile
import time
import unittest
import zipfile

ROOT = pathlib.Path(__file__).resolve().parents[2]
PACKAGES = ROOT / "build/packages"
SAMPLES = sorted((ROOT / "tests/replays").glob("*.bw*"))
STEPS = {(0, -1): "Up", (1, 0): "Right", (0, 1): "Down", (-1, 0): "Left"}


def output_of(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, timeout=600, cwd=ROOT, **options).stdout


def native_sim(*arguments):
    return output_of(ROOT / "build/brasswood-sim", *arguments, stderr=subprocess.DEVNULL)


def zipped_mod(folder):
    """With a file of each format, for the libraries that the ports build themselves."""
    path = folder / "kröte.zip"
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("toad/mod.conf", "mod.name = Toad")
        archive.write(ROOT / "tests/fuzz/seeds/packed/tone.mp3", "toad/audio/music/title.mp3")
        archive.write(ROOT / "tests/platform/drawings/figma.png", "toad/sprites/ui/title.png")
        archive.write(ROOT / "tests/platform/drawings/illustrator.svg", "toad/sprites/enemies/cog-rat.svg")
        for sound, name in (("tone.flac", "ui-move.flac"), ("six.wav", "ui-confirm.wav"), ("tone.ogg", "hit.ogg")):
            archive.write(ROOT / "tests/fuzz/seeds/packed" / sound, f"toad/audio/{name}")
    return path


def state_of(recording):
    return json.loads(native_sim("verify", recording).splitlines()[-1])["state"]


def wait_for(condition, what, nudge=None):
    """The limit is only there to turn a hang into a failure."""
    deadline = time.monotonic() + 90
    while not (answer := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting for {what}")
        if nudge:
            nudge()
        time.sleep(0.5 if nudge else 0.1)
    return answer


class Sitting(unittest.TestCase):
    """A port's test gives it press(key), by X11's names, and recordings(), the paths of all that are stored."""

    def setUp(self):
        self.scratch = pathlib.Path(self.enterContext(tempfile.TemporaryDirectory()))

    def state(self):
        """Of the newest recording; None until there is one that can be read."""
        try:
            return state_of(max(self.recordings()))
        except (ValueError, subprocess.CalledProcessError):
            return None

    def take_turn(self, key="space"):
        """Space also turns a page or takes a gift, so pressing on gets past any screen."""
        before = self.state()["hash"]
        self.press(key)
        time.sleep(0.2)
        wait_for(lambda: self.state()["hash"] != before, "a turn", lambda: self.press("space"))
        return self.state()

    def start_from_the_title(self):
        self.press("Escape")  # turns down the tutorial
        wait_for(self.state, "a run to start", lambda: self.press("Return"))

    def fight(self):
        """Waits for enemies, and strikes those that come, until blows have been given and taken."""
        state = self.state()
        full_health, strikes, was_hurt = state["knight"]["hp"], 0, False
        while not (strikes and was_hurt):
            self.assertLess(state["turn"], 300)
            x, y = state["knight"]["at"]
            offsets = [(enemy["at"][0] - x, enemy["at"][1] - y) for enemy in state["enemies"]]
            blows = [STEPS[offset] for offset in offsets if offset in STEPS and state["phase"] == "play"]
            state = self.take_turn(blows[0] if blows and was_hurt else "space")
            strikes += bool(blows and was_hurt)
            was_hurt |= state["knight"]["hp"] < full_health
        return state

    def continue_from_the_title(self, left_at):
        """Continue is the title's first row. It must go on in the same recording, from the same turn."""
        self.assertEqual(self.state()["hash"], left_at["hash"])
        self.press("Return")
        state = self.take_turn()
        self.assertEqual(len(self.recordings()), 1)
        return state

    def assert_verifies_samples(self, *sim):
        self.assertTrue(SAMPLES)
        for sample in SAMPLES:
            self.assertEqual(output_of(*sim, "verify", sample), native_sim("verify", sample), sample)
