"""A sitting at the browser build: a plain static server on this machine, and Chromium."""
import base64
import functools
import http.server
import json
import os
import shutil
import threading

from selenium import webdriver
from selenium.webdriver.chrome.service import Service

from sitting import PACKAGES, Sitting, wait_for

# From X11's names to the page's key, code and key code.
KEYS = {"space": (" ", "Space", 32), "Return": ("Enter", "Enter", 13), "Escape": ("Escape", "Escape", 27),
        "BackSpace": ("Backspace", "Backspace", 8), "End": ("End", "End", 35), "F11": ("F11", "F11", 122),
        "Left": ("ArrowLeft", "ArrowLeft", 37), "Up": ("ArrowUp", "ArrowUp", 38),
        "Right": ("ArrowRight", "ArrowRight", 39), "Down": ("ArrowDown", "ArrowDown", 40)}

FLAGS = ["--headless", "--disable-gpu", "--enable-unsafe-swiftshader", "--disable-quic", "--no-first-run",
         "--disable-background-networking", "--disable-component-update", "--disable-sync", "--window-size=960,680"]

# On a busy machine the real release can come so late that the key repeats.
RELEASE_KEYS_AT_ONCE = """
    addEventListener("keydown", (event) => setTimeout(() => dispatchEvent(new KeyboardEvent("keyup", event))), true);"""

READ_STORED_FILES = """
    const done = arguments[0], files = {}, opening = indexedDB.open("/libsdl/brasswood");
    opening.onsuccess = () => {
        opening.result.transaction("FILE_DATA").objectStore("FILE_DATA").openCursor().onsuccess = (event) => {
            const at = event.target.result;
            if (!at) return opening.result.close(), done(files);
            if (at.value.contents) files[at.key] = new Uint8Array(at.value.contents).toBase64();
            at.continue();
        };
    };"""


class QuietHandler(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *arguments):
        pass


class BrowserSitting(Sitting):
    def setUp(self):
        super().setUp()
        handler = functools.partial(QuietHandler, directory=PACKAGES)
        server = self.enterContext(http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler))
        threading.Thread(target=server.serve_forever, daemon=True).start()
        self.addCleanup(server.shutdown)
        self.origin = f"http://127.0.0.1:{server.server_port}"
        self.start_browser()
        self.addCleanup(lambda: self.browser.quit())

    def start_browser(self, tracing=False):
        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium")
        for flag in FLAGS + [f"--user-data-dir={self.scratch}/profile"] + ["--no-sandbox"] * (os.geteuid() == 0):
            options.add_argument(flag)
        options.set_capability("goog:loggingPrefs", {"browser": "ALL", "performance": "ALL" if tracing else "OFF"})
        if tracing:
            options.add_experimental_option("perfLoggingPrefs", {"traceCategories": "devtools.timeline"})
        self.browser = webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)
        self.run_before_the_page(RELEASE_KEYS_AT_ONCE)
        self.console = ""

    def command(self, name, **parameters):
        return self.browser.execute_cdp_cmd(name, parameters)

    def value_of(self, expression):
        return self.browser.execute_script(f"return {expression}")

    def run_before_the_page(self, source):
        self.command("Page.addScriptToEvaluateOnNewDocument", source=source)

    def visit(self, query=""):
        self.browser.get(f"{self.origin}/web/{query}")
        has_settled = "performance.getEntriesByName('taking input').length || !again.hidden"
        wait_for(lambda: self.value_of(has_settled), "the page")

    def await_console(self, text):
        def has_come():
            self.console += "".join(entry["message"] + "\n" for entry in self.browser.get_log("browser"))
            return text in self.console
        wait_for(has_come, f"'{text}' in the console")

    def await_frames(self):
        self.browser.execute_async_script("requestAnimationFrame(() => requestAnimationFrame(arguments[0]))")

    def press(self, *keys):
        for key, code, number in map(KEYS.get, keys):
            for kind in ("keyDown", "keyUp"):
                self.command("Input.dispatchKeyEvent", type=kind, key=key, code=code, windowsVirtualKeyCode=number)
            self.await_frames()

    def drop(self, path):
        for kind in ("dragEnter", "dragOver", "drop"):
            self.command("Input.dispatchDragEvent", type=kind, x=100, y=100,
                         data={"items": [], "files": [str(path)], "dragOperationsMask": 1})

    def stored(self):
        """What the browser really holds of the player's folder, by path within it."""
        files = self.browser.execute_async_script(READ_STORED_FILES)
        return {path.removeprefix("/libsdl/brasswood/"): base64.b64decode(data) for path, data in files.items()}

    def recordings(self):
        copies = []
        for path, contents in self.stored().items():
            if path.endswith(".bwreplay"):
                copies.append(self.scratch / os.path.basename(path))
                copies[-1].write_bytes(contents)
        return copies

    def fetched(self):
        """Each download's address, bytes and starting time."""
        return self.value_of("performance.getEntries().filter((entry) => entry.encodedBodySize)"
                             ".map((entry) => [entry.name, entry.encodedBodySize, entry.startTime])")

    def frames_traced(self):
        """For each frame since the page's console.timeStamp, the milliseconds of processor time that it took."""
        events = [json.loads(entry["message"])["message"]["params"] for entry in self.browser.get_log("performance")]
        start = max(event["ts"] for event in events if event.get("name") == "TimeStamp")
        return [event.get("tdur", 0) / 1000 for event in events
                if event.get("name") == "FireAnimationFrame" and event["ts"] > start]
