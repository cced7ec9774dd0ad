// Keeps the player's folder in IndexedDB. Only the first tab stores; any other plays on a copy.

/** Where SDL_GetPrefPath puts it. It names the database too. */
export const PLAYER_FOLDER = "/libsdl/brasswood";

/** PortStorage in port.h. */
const State = { WORKS: 0, REFUSED: 1, FULL: 2, IN_OTHER_TAB: 3, INSECURE: 4 };

/** A page that is being reloaded may hold the lock for a moment more. */
const LOCK_PATIENCE_MILLISECONDS = 500;

/**
 * The lock is held until the page goes.
 * @returns {Promise<number>} a State
 */
function takeLock() {
    if (!navigator.locks) return Promise.resolve(State.INSECURE);
    return new Promise((resolve) => {
        const patience = new AbortController();
        const signal = patience.signal;
        setTimeout(() => patience.abort(), LOCK_PATIENCE_MILLISECONDS);
        const hold = () => new Promise(() => resolve(State.WORKS));
        navigator.locks
            .request(PLAYER_FOLDER, { signal }, hold)
            .catch(() => resolve(signal.aborted ? State.IN_OTHER_TAB : State.REFUSED));
    });
}

export class Storage {
    /** @param {Game} game */
    constructor(game) {
        this.game = game;
        this.state = State.WORKS;
        this.mayStore = false;
        this.isStoring = false;
        this.hasChanges = false;
    }

    /**
     * One transaction, so what is stored is always whole.
     * @param {boolean} loading
     * @returns {Promise<Error | null>}
     */
    copy(loading) {
        return new Promise((resolve) => this.game.FS.syncfs(loading, resolve));
    }

    async load() {
        this.game.FS.mkdirTree(PLAYER_FOLDER);
        this.game.FS.mount(this.game.IDBFS, {}, PLAYER_FOLDER);
        this.state = await takeLock();
        // After a load that failed, storing would wipe out what could not be read.
        if (await this.copy(true)) this.state = State.REFUSED;
        this.mayStore = this.state === State.WORKS;
    }

    /** Stores the folder as soon as the game has finished its step. */
    async save() {
        this.hasChanges = true;
        if (!this.mayStore || this.isStoring) return;
        this.isStoring = true;
        await Promise.resolve();
        while (this.hasChanges) {
            this.hasChanges = false;
            const error = await this.copy(false);
            if (!error) this.state = State.WORKS;
            // A file that the game removed meanwhile is an error too, but of the file system's own kind.
            if (error instanceof DOMException)
                this.state = error.name === "QuotaExceededError" ? State.FULL : State.REFUSED;
        }
        this.isStoring = false;
    }
}
