// Downloads the game, gives it what browser.js asks for, and starts it.
import createGame from "./brasswood.js";
import { Downloads } from "./downloads.js";
import { Files } from "./files.js";
import { Storage } from "./storage.js";

const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("canvas"));
const cover = /** @type {HTMLElement} */ (document.getElementById("cover"));
const progress = /** @type {HTMLProgressElement} */ (document.getElementById("progress"));
const message = /** @type {HTMLElement} */ (document.getElementById("message"));
const again = /** @type {HTMLElement} */ (document.getElementById("again"));

/** @param {string} text */
function showFailure(text) {
    message.textContent = text;
    progress.hidden = true;
    cover.hidden = again.hidden = false;
}

/**
 * The program, with all its data but the sound and the languages. It is packed here because not every host compresses.
 * @returns {Promise<ArrayBuffer>}
 */
async function downloadProgram() {
    const response = await fetch(new URL("brasswood.pack", import.meta.url));
    if (!response.ok || !response.body) throw new Error(`the download failed (${response.status})`);
    const counter = new TransformStream({
        /** @param {Uint8Array} chunk @param {TransformStreamDefaultController} next */
        transform(chunk, next) {
            progress.value += chunk.length;
            next.enqueue(chunk);
        },
    });
    return new Response(response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/**
 * Asked of a spare canvas, since one that has had WebGL can never be drawn on without it.
 * @returns {boolean}
 */
function hasGraphicsCard() {
    const gl = document.createElement("canvas").getContext("webgl2", { failIfMajorPerformanceCaveat: true });
    if (!gl) return false;
    const about = gl.getExtension("WEBGL_debug_renderer_info");
    const name = String(gl.getParameter(about ? about.UNMASKED_RENDERER_WEBGL : gl.RENDERER));
    gl.getExtension("WEBGL_lose_context")?.loseContext();
    return !/swiftshader|llvmpipe|software|basic render/i.test(name);
}

/** @param {boolean} fullscreen */
async function setFullscreen(fullscreen) {
    try {
        if (fullscreen) {
            await document.documentElement.requestFullscreen();
            // Where it can be had, Escape then opens the menu, and leaves fullscreen only when it is held.
            await navigator.keyboard?.lock(["Escape"]);
        } else if (document.fullscreenElement) {
            await document.exitFullscreen();
        }
    } catch (refusal) {
        // Browsers allow it only just after a key or a click.
        console.info(refusal);
    }
}

/**
 * SDL takes every key, so the browser's own are kept from it.
 * @param {KeyboardEvent} event
 */
function spareBrowserKeys(event) {
    const isShortcut = (event.ctrlKey || event.metaKey) && event.key !== "Control";
    if (isShortcut || event.key === "F5" || event.key === "F12") event.stopImmediatePropagation();
}

/** @param {Game} game */
function listen(game) {
    // Sound may start only after a key or a click, and not every key counts.
    for (const type of ["keydown", "pointerup", "gamepadconnected"])
        addEventListener(type, () => game.SDL2?.audioContext?.resume(), true);
    addEventListener("keydown", spareBrowserKeys, true);
    addEventListener("error", (event) => showFailure(`The game has stopped: ${event.message}`));
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    canvas.addEventListener("webglcontextlost", () => showFailure("The browser has taken away the game's graphics."));
    // In another site's frame, the keys come only with the focus.
    canvas.addEventListener("pointerdown", () => canvas.focus());
}

async function start() {
    const game = await createGame({ canvas, wasmBinary: await downloadProgram() });
    const storage = new Storage(game);
    await storage.load();
    const downloads = new Downloads(game.FS);
    game.page = { storage, downloads, files: new Files(game, storage), showFailure, hasGraphicsCard, setFullscreen };
    listen(game);
    cover.hidden = true;
    canvas.focus();
    game.callMain([...new URLSearchParams(location.search)].map(([name, value]) => `--${name}=${value}`));
    performance.mark("taking input");
    await downloads.fetchEffects();
}

start().catch((error) => showFailure(`The game cannot start: ${error.message}`));
