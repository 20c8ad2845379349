// How the page plays in a single file, which has the engine in it and no host.

interface Local {
    /**
     * The page calls this once, before anything else. It shows the start screen, unless a game is under way.
     *
     * The line answers every call of the protocol, `kit` and the waiting `view?after=` too. Where people share the
     * device it follows the seat to act, and after the end the seat that has yet to answer the questions. So any view
     * may be of another `seat` than the last, and the page then forgets all that was that seat's own: its choice, log,
     * notes and answers. `version` rises all the same. The line covers the page itself while the device changes hands.
     */
    open(): Promise<Line>;
    /** Buttons for the page's menu, once open() has resolved: save the replay, and begin a new game. */
    commands(): { title: string; run(): void }[];
    /** What the page shows at the end in place of its thanks, once the questions are answered or passed over. */
    farewell(): HTMLElement;
}

/** Undefined where a host serves the page. */
declare var hexwrightLocal: Local | undefined;

// The rest is between core/formats/web/html_format.cpp, web/local*.js and app/web/engine.cpp.

/** What is settled on the start screen. */
interface LocalChoice { id: string; seed: string; players: string[]; picks: { hero?: string }[]; timed: boolean }

interface LocalGame {
    /** Tells this file's games from those of others. */
    key: string;
    /** Begins the name of a saved replay. */
    stem: string;
    title: string;
    /** A seat has `heroes` where there is a choice. The rules call one a `heroTitle`. */
    seats: { seat: number; title: string; heroes: { name: string; title: string }[] }[];
    heroTitle: string;
    /** 0 for a game of turns. */
    ticksASecond: number;
    /** Who may take a seat. The first is a person. */
    players: { name: string; title: string }[];
    hasTimer: boolean;
    /** One seat must not see another's view. */
    secret: boolean;
    /** With the designer's choice. */
    terms: LocalChoice & { questions: string[] };
    scenario: string;
    kit: Kit;
    words: Record<string, string>;
    /** The engine's, by their English. */
    texts: Record<string, string>;
}

type EngineOrder =
    | { verb: "open"; scenario: string; texts: Record<string, string>; terms: LocalChoice; journal: string[] }
    | { verb: "call"; seat: number; path: string; query: Record<string, string>; body?: string }
    /** Lets a timer run out and a bot choose. The result tells whether a bot did. */
    | { verb: "go on" }
    | { verb: "replay" };

interface EngineReport {
    /** With it, only `kept` comes too. */
    error?: string;
    result: any;
    /** New lines of the journal. */
    kept: string[];
    version: number;
    /** Of a timer, as Date.now() counts. */
    deadline?: number;
}

/** What emscripten writes. */
declare function makeEngine(options: {
    instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): void;
}): Promise<{
    _obey(order: number): number;
    _free(text: number): void;
    stringToNewUTF8(text: string): number;
    UTF8ToString(text: number): string;
}>;

// TypeScript 4.8 does not know this one.
declare var DecompressionStream: new (format: "deflate") => ReadableWritablePair<Uint8Array, Uint8Array>;
