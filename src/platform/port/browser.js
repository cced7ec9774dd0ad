// The rest of port.h, as an Emscripten library. Each function hands over to the page: see page/page.js.
addToLibrary({
    /** @param {number} text */
    port_show_failure: (text) => Module.page.showFailure(UTF8ToString(text)),
    port_may_have_graphics_card: () => Module.page.hasGraphicsCard(),
    port_is_fullscreen: () => Boolean(document.fullscreenElement),
    /** @param {number} _window @param {number} fullscreen */
    port_set_fullscreen: (_window, fullscreen) => Module.page.setFullscreen(Boolean(fullscreen)),
    /** @param {number} text */
    port_copy_text: (text) => {
        navigator.clipboard?.writeText(UTF8ToString(text)).catch(console.warn);
        return Boolean(navigator.clipboard);
    },
    port_storage: () => Module.page.storage.state,
    /** @param {number} path */
    port_has_arrived: (path) => Module.page.downloads.hasArrived(UTF8ToString(path)),
    port_pick_replay: () => Module.page.files.pick(false),
    port_pick_mod: () => Module.page.files.pick(true),
    /** @param {number} path */
    port_download: (path) => Module.page.files.download(UTF8ToString(path)),

    // In place of Emscripten's own fsync, which does nothing.
    fd_sync: () => {
        Module.page.storage.save();
        return 0;
    },
});
