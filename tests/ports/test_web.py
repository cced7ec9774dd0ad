"""The browser build in Chromium, and brasswood-sim as WebAssembly under node."""
import json
import os

import browser
from sitting import ROOT, native_sim, output_of, state_of, wait_for, zipped_mod

VICTORY = ROOT / "tests/replays/v1-victory.bwreplay"

# From the title's last row, which is Options where there is no Quit. Each group ends with Back.
TO_MODS = ["End", "Return", "Down", "Return"]
TO_REPLAYS = ["End", "Up", "Return", "End", "Up", "Return"]
SAVE = "saves/continue-run.bwsave"

NOTE_LOUDEST_SAMPLE = """
    const channelData = AudioBuffer.prototype.getChannelData;
    window.loudest = 0;
    AudioBuffer.prototype.getChannelData = function (channel) {
        const samples = channelData.call(this, channel);
        queueMicrotask(() => { loudest = Math.max(loudest, ...samples); });
        return samples;
    };"""

PLUG_IN_A_PAD = """
    window.pad = {id: "Test pad", index: 0, connected: true, mapping: "standard", timestamp: 1, axes: [0, 0, 0, 0],
                  buttons: Array.from({length: 17}, () => ({pressed: false, value: 0}))};
    navigator.getGamepads = () => [pad];"""

SPEAK_CHINESE = """
    Object.defineProperties(navigator, {language: {value: "zh-CN"}, languages: {value: ["zh-CN"]}});"""


class Web(browser.BrowserSitting):
    def start_by_link(self):
        self.visit("?seed=7&mode=run&utm_source=a-friend")
        wait_for(self.state, "the link's run")
        return self.take_turn()

    def test_a_run_goes_on_after_the_browser_is_closed_and_its_download_verifies(self):
        self.visit()
        self.start_from_the_title()
        left_at = self.fight()
        self.browser.quit()
        self.start_browser()
        self.visit()
        ended_at = self.continue_from_the_title(left_at)
        self.assertIn("profile.conf", self.stored())

        self.visit()
        self.command("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(self.scratch / "downloads"))
        self.press(*TO_REPLAYS, "Down", "BackSpace")
        download = wait_for(lambda: list(self.scratch.glob("downloads/*.bwreplay")), "the download")[0]
        self.assertEqual(state_of(download)["turn"], ended_at["turn"])

    def pieces_fetched(self):
        """A piece's layers and stings have its name before their first dot."""
        return len({name.split("/music/")[1].split(".")[0] for name, _, _ in self.fetched() if "/music/" in name})

    def test_the_start_of_a_run_and_its_music_is_timed(self):
        """The figure is printed for docs/installing.md. It depends on the machine, so it is not held to a limit."""
        self.browser.quit()
        self.start_browser(tracing=True)
        self.visit()
        self.press("Escape")
        self.value_of("console.timeStamp('run')")
        self.start_from_the_title()
        wait_for(lambda: self.pieces_fetched() == 2, "the run's music")
        for _ in range(50):
            self.await_frames()
        frames = sorted(self.frames_traced())
        self.assertGreater(len(frames), 100)
        print(f"the longest frames took {frames[-3:]} ms of the processor", flush=True)

    def test_the_samples_verify(self):
        self.assert_verifies_samples(os.environ.get("NODE", "node"), ROOT / "build/ports/web/brasswood-sim.js")

    def test_input_comes_within_3_mb_and_music_later_even_if_the_first_key_is_escape(self):
        self.run_before_the_page(NOTE_LOUDEST_SAMPLE)
        self.visit()
        ready = self.value_of("performance.getEntriesByName('taking input')[0].startTime")
        self.assertLessEqual(sum(size for _, size, start in self.fetched() if start < ready), 3_000_000)
        self.assertEqual(self.value_of("progress.position"), 1)
        self.press("Escape", "Down")
        wait_for(lambda: any(name.endswith("music/title.ogg") for name, _, _ in self.fetched()), "the music")
        self.value_of("loudest = 0")
        wait_for(lambda: self.value_of("loudest") > 0.01, "sound")

    def test_a_language_and_its_font_come_only_when_the_browser_asks_for_it(self):
        def downloads():
            return " ".join(name for name, _, _ in self.fetched())

        self.visit()
        self.assertNotRegex(downloads(), "languages/|fonts/")
        self.run_before_the_page(SPEAK_CHINESE)
        self.visit()
        wait_for(lambda: "zh-Hans/text.conf" in downloads() and "wqy-microhei.ttc" in downloads(), "the language")
        self.assertNotIn("languages/de", downloads())

    def test_a_link_starts_its_run_but_asks_before_it_replaces_a_save(self):
        left_at = self.start_by_link()
        self.assertIn(b"of seed 7:", native_sim("cut", self.recordings()[0], "--turn", "0"))
        self.visit("?seed=8")
        self.press("Escape")
        self.continue_from_the_title(left_at)

    def test_a_replaced_run_is_stored_and_can_be_brought_back(self):
        self.start_by_link()
        self.visit("?seed=8")
        self.press("Up", "Return")
        wait_for(lambda: any(path.startswith("saves/replaced-") for path in self.stored()), "the replaced run")
        self.visit()
        self.press("Down", "Return", "Down", "Return")

        def slot_holds_the_first_run():
            copy = self.scratch / "slot.bwsave"
            copy.write_bytes(self.stored()[SAVE])
            return b"of seed 7:" in native_sim("cut", copy, "--turn", str(state_of(copy)["turn"]))

        wait_for(slot_holds_the_first_run, "the first run in its slot")

    def test_a_bad_link_says_what_is_wrong(self):
        self.visit("?seed=honey")
        self.assertIn("not 'honey'", self.value_of("cover.innerText"))

    def test_a_second_tab_says_so_and_harms_nothing(self):
        self.start_by_link()
        first, before = self.browser.current_window_handle, self.stored()[SAVE]
        self.browser.switch_to.new_window("tab")
        self.visit()
        self.await_console("another tab")
        self.press("Return", "Return", "Return", "space", "space", "space")
        self.assertEqual(self.stored()[SAVE], before)
        self.browser.switch_to.window(first)
        self.take_turn()

    def test_refused_storage_says_so(self):
        self.run_before_the_page("indexedDB.open = () => { throw new DOMException('No.', 'SecurityError'); };")
        self.visit()
        self.await_console("will not let the game store")

    def test_full_storage_says_so(self):
        self.command("Storage.overrideQuotaForOrigin", origin=self.origin, quotaSize=20_000)
        self.visit("?seed=7")
        self.await_console("storage is full")

    def test_a_tap_does_what_a_click_does(self):
        cells = []
        for tapping in (False, True):
            self.start_by_link()
            width, height = self.value_of("[innerWidth, innerHeight]")
            point = {"x": width / 2 + height / 13, "y": height / 2}  # the next cell to the east
            start = self.state()["knight"]["at"]
            if tapping:
                self.command("Input.dispatchTouchEvent", type="touchStart", touchPoints=[point])
                self.command("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])
            else:
                for kind in ("mouseMoved", "mousePressed", "mouseReleased"):
                    self.command("Input.dispatchMouseEvent", type=kind, button="left", clickCount=1, **point)
            wait_for(lambda: self.state()["knight"]["at"] != start, "a step")
            cells.append(self.state()["knight"]["at"][0] > start[0])
            self.browser.get("about:blank")
            self.command("Storage.clearDataForOrigin", origin=self.origin, storageTypes="indexeddb")
        self.assertEqual(cells, [True, True])

    def test_a_pad_plays(self):
        self.run_before_the_page(PLUG_IN_A_PAD)
        turn = self.start_by_link()["turn"]
        self.value_of("pad.buttons[0] = {pressed: true, value: 1}, pad.timestamp++")
        wait_for(lambda: self.state()["turn"] > turn, "the pad's turn")

    def test_it_follows_the_window_and_fills_the_screen(self):
        self.visit()
        self.browser.set_window_size(700, 560)
        wait_for(lambda: self.value_of("innerWidth < 800 && canvas.width == innerWidth"), "the new size")
        self.press("F11")
        wait_for(lambda: self.value_of("document.fullscreenElement && canvas.height == innerHeight"), "fullscreen")
        self.press("F11")
        wait_for(lambda: self.value_of("!document.fullscreenElement"), "the end of fullscreen")

    def test_webgl_draws_what_software_draws(self):
        for renderer in ("gl", "software"):
            self.visit(f"?renderer={renderer}")
            self.assertEqual(self.value_of("Boolean(canvas.getContext('webgl2'))"), renderer == "gl")
            self.press("Escape")
            self.browser.save_screenshot(str(self.scratch / f"{renderer}.png"))
        difference = output_of("convert", *self.scratch.glob("*.png"), "-compose", "difference", "-composite",
                               "-format", "%[fx:mean]", "info:")
        self.assertLess(float(difference), 0.03)

    def assert_shows_the_victory(self):
        """The viewer plays the music of the replay's first region, and the title does not."""
        wait_for(lambda: self.pieces_fetched() == 2, "the viewer")

    def test_a_replay_goes_in_by_a_drop(self):
        self.visit()
        self.drop(VICTORY)
        self.assert_shows_the_victory()

    def test_a_replay_goes_in_by_the_picker(self):
        self.visit()
        self.press("Escape", *TO_REPLAYS, "Return")
        self.browser.find_element("tag name", "input").send_keys(str(VICTORY))
        self.assert_shows_the_victory()

    def test_mods_go_in_by_a_drop_and_by_the_picker_and_stay(self):
        for name in ("dropped", "picked"):
            (self.scratch / name / "more").mkdir(parents=True)
            (self.scratch / name / "mod.conf").write_text('include "more/words.conf"')
            (self.scratch / name / "more/words.conf").write_text(f"text.ui.title.motto = {json.dumps(name)}")
        self.visit()
        self.press("Escape", *TO_MODS, "End", "Return")
        self.browser.find_element("tag name", "input").send_keys(str(self.scratch / "picked"))
        wait_for(lambda: b"picked" in self.stored().get("settings.conf", b""), "the picked mod")
        self.drop(self.scratch / "dropped")
        wait_for(lambda: b"dropped" in self.stored()["settings.conf"], "the dropped mod")
        self.assertIn("mods/dropped/more/words.conf", self.stored())

    def test_a_zipped_mod_goes_in_by_a_drop_and_is_seen_and_heard(self):
        self.visit()
        self.drop(zipped_mod(self.scratch))
        wait_for(lambda: "kröte".encode() in self.stored().get("settings.conf", b""), "the dropped mod")
        self.run_before_the_page(NOTE_LOUDEST_SAMPLE)
        self.visit()
        self.press("Escape", "Down", "Up", "End", "Return")
        self.value_of("loudest = 0")
        wait_for(lambda: self.value_of("loudest") > 0.01, "sound")
        self.assertFalse(any(name.endswith("music/title.ogg") for name, _, _ in self.fetched()))
        self.assertFalse([entry for entry in self.browser.get_log("browser") if "kröte" in entry["message"]])
