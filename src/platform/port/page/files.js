// Replays and mods come in by a picker or a drop, and replays go out as downloads.
import { PLAYER_FOLDER } from "./storage.js";

/** What is brought in is held in memory, and a slip of the hand may drop a whole disk. */
const MOST_BYTES = 200e6;
const MOST_FILES = 5000;

/** @typedef {{path: string, file: File}} Item  The path starts with the name of what was dropped or picked. */

/**
 * Stops a little past MOST_FILES.
 * @param {FileSystemEntry} entry
 * @param {Item[]} items
 */
async function gather(entry, items) {
    if (entry.isFile) {
        const fileEntry = /** @type {FileSystemFileEntry} */ (entry);
        const file = await new Promise((resolve, reject) => fileEntry.file(resolve, reject));
        items.push({ path: entry.fullPath.slice(1), file });
        return;
    }
    const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
    while (items.length <= MOST_FILES) {
        /** @type {FileSystemEntry[]} */
        const children = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
        if (!children.length) return;
        for (const child of children) if (!child.name.startsWith(".")) await gather(child, items);
    }
}

/**
 * A bug report is a zip too. The names of a zip's files stand in it as plain text.
 * @param {Item} item
 */
async function showsAMod(item) {
    if (item.path.endsWith("/mod.conf")) return true;
    return /^[^/]+\.zip$/i.test(item.path) && (await item.file.text()).includes("mod.conf");
}

export class Files {
    /** @param {Game} game @param {import("./storage.js").Storage} storage */
    constructor(game, storage) {
        this.game = game;
        this.storage = storage;
        addEventListener("dragover", (event) => event.preventDefault());
        addEventListener("drop", (event) => this.takeDrop(event));
    }

    /** @param {DragEvent} event */
    async takeDrop(event) {
        event.preventDefault();
        const dropped = [...(event.dataTransfer?.items ?? [])].find((item) => item.kind === "file");
        const entry = dropped?.webkitGetAsEntry();
        const file = dropped?.getAsFile();
        /** @type {Item[]} */
        const items = [];
        if (entry?.isDirectory) await gather(entry, items);
        else if (file) items.push({ path: file.name, file });
        await this.open(items);
    }

    /** @param {boolean} folder */
    pick(folder) {
        const input = document.createElement("input");
        input.type = "file";
        input.webkitdirectory = folder;
        input.hidden = true;
        input.onchange = () =>
            this.open([...(input.files ?? [])].map((file) => ({ path: file.webkitRelativePath || file.name, file })));
        document.querySelector("input")?.remove();
        document.body.append(input);
        input.click();
    }

    /** @param {string} path */
    remove(path) {
        const files = this.game.FS;
        if (!files.analyzePath(path).exists) return;
        if (!files.isDir(files.stat(path).mode)) {
            files.unlink(path);
            return;
        }
        for (const name of files.readdir(path)) if (name !== "." && name !== "..") this.remove(`${path}/${name}`);
        files.rmdir(path);
    }

    /**
     * A mod joins the player's own, in the place of any of that name. The game says what it makes of anything else.
     * @param {Item[]} items
     */
    async open(items) {
        if (!items.length) return;
        if (items[0].path === "mod.conf") items[0].path = "dropped/mod.conf";
        const name = items[0].path.split("/")[0];
        const fits = items.length <= MOST_FILES && items.reduce((sum, item) => sum + item.file.size, 0) <= MOST_BYTES;
        const isMod = fits && (await Promise.all(items.map(showsAMod))).includes(true);
        const home = isMod ? `${PLAYER_FOLDER}/mods` : "/tmp";
        const wanted = items.filter((item) => isMod || (fits && item.path === name));
        const contents = await Promise.all(wanted.map((item) => item.file.arrayBuffer()));
        this.remove(`${home}/${name}`);
        wanted.forEach((item, index) => {
            const path = `${home}/${item.path}`;
            this.game.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
            this.game.FS.writeFile(path, new Uint8Array(contents[index]));
        });
        this.game.ccall("port_drop", null, ["string"], [`${home}/${name}`]);
        if (isMod) await this.storage.save();
    }

    /** @param {string} path */
    download(path) {
        const link = document.createElement("a");
        link.download = path.slice(path.lastIndexOf("/") + 1);
        link.href = URL.createObjectURL(new Blob([this.game.FS.readFile(path)]));
        link.click();
        URL.revokeObjectURL(link.href);
    }
}
