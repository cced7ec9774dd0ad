// The types of what Emscripten makes, and of the few things in browsers that TypeScript 4.8 does not know.
export default function createGame(settings: { canvas: HTMLCanvasElement; wasmBinary: ArrayBuffer }): Promise<Game>;

declare global {
    interface GameFiles {
        analyzePath(path: string): { exists: boolean };
        isDir(mode: number): boolean;
        mkdirTree(path: string): void;
        mount(type: object, options: object, path: string): void;
        readdir(path: string): string[];
        readFile(path: string): Uint8Array;
        rmdir(path: string): void;
        stat(path: string): { mode: number; size: number };
        syncfs(loading: boolean, done: (error: Error | null) => void): void;
        unlink(path: string): void;
        writeFile(path: string, bytes: Uint8Array): void;
    }

    interface Game {
        FS: GameFiles;
        IDBFS: object;
        SDL2?: { audioContext?: AudioContext };
        callMain(words: string[]): void;
        ccall(name: string, result: null, types: string[], values: string[]): void;
        page: {
            storage: import("./storage.js").Storage;
            downloads: import("./downloads.js").Downloads;
            files: import("./files.js").Files;
            showFailure(text: string): void;
            hasGraphicsCard(): boolean;
            setFullscreen(fullscreen: boolean): void;
        };
    }

    // In browser.js only.
    const Module: Game;
    function addToLibrary(functions: object): void;
    function UTF8ToString(address: number): string;

    interface Navigator {
        keyboard?: { lock(keys: string[]): Promise<void> };
    }
    class DecompressionStream extends TransformStream {
        constructor(format: "gzip");
    }
}
