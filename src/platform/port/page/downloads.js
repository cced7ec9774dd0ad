// Some of the game's own files are empty until they have been downloaded: the sound effects after the start, and each
// piece of music, translation and font of a language when it is first wanted.

const AUDIO = "/audio/";
const FOLDERS = [AUDIO, "/assets/languages/", "/fonts/"];
const RETRY_MILLISECONDS = 5000;

export class Downloads {
    /** @param {GameFiles} files */
    constructor(files) {
        this.files = files;
        /** @type {Set<string>} */
        this.askedFor = new Set();
    }

    /** @param {string} path */
    async fetch(path) {
        if (this.askedFor.has(path)) return;
        this.askedFor.add(path);
        try {
            const response = await fetch(new URL(`.${path}`, import.meta.url));
            if (!response.ok) throw new Error(`${path}: ${response.status}`);
            this.files.writeFile(path, new Uint8Array(await response.arrayBuffer()));
        } catch (error) {
            console.warn(error);
            setTimeout(() => this.askedFor.delete(path), RETRY_MILLISECONDS);
        }
    }

    async fetchEffects() {
        for (const name of this.files.readdir(AUDIO)) if (name.endsWith(".ogg")) await this.fetch(AUDIO + name);
    }

    /**
     * @param {string} path
     * @returns {boolean}
     */
    hasArrived(path) {
        const plain = path.replace(/^\/+/, "/");
        if (!FOLDERS.some((folder) => plain.startsWith(folder)) || this.files.stat(plain).size > 0) return true;
        this.fetch(plain);
        return false;
    }
}
