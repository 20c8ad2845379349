// What a seat is sent, and may send. docs/protocol.md tells the calls. Every text is plain text, ready to be shown.

/** Axial coordinates: q and r. */
type Hex = [number, number];

/** A title and what there is to say about it. */
interface Entry { title: string; text: string }

// GET about: what never changes during a game.
interface About {
    title: string;
    briefing: string;
    goal: string[];
    rules: { title: string; numbered: boolean; entries: Entry[] }[];
    /** By id, so in no deck's order. `facts` is a line of numbers, and `text` what it does. */
    cards: Record<string, { title: string; kind: string; facts: string; text: string[] }>;
    grid: "hex" | "square";
    pointy: boolean;
    tileTypes: { id: string; title: string }[];
    /** The board at the start, five numbers a tile: q, r, an index of tileTypes, level, owner. */
    tiles: number[];
    /** What is recorded, and who gets it. */
    recording: string;
    questions: string[];
    /** The page's own words, by key. %1 stands for an argument. */
    words: Record<string, string>;
    language: string;
}

// GET kit: the pictures, as data URLs.
interface Kit {
    /** The board at the start without tokens. `box` is left, top, width and height in board units. */
    ground: { picture: string; box: [number, number, number, number] };
    /** By tile type's id, for hexes that change. Each covers 2 × 2 board units. */
    tiles: Record<string, { picture: string; color: string }>;
    /** By seat; the first is the wild side's. */
    seatColors: string[];
}

interface Token {
    id: number;
    kind: string;
    at: Hex;
    seat: number;
    card?: string;
    label?: string;
    count?: number;
    hp?: number;
    maxHp?: number;
    /** It is this unit's turn. */
    active?: boolean;
}

interface LogLine {
    /** Its place among the lines that this seat may read. */
    index: number;
    round: number;
    text: string;
    /** Of whom it tells; 0 for nobody's. */
    seat: number;
    routine?: boolean;
    at?: Hex;
    from?: Hex;
    /** What to show of it on the board. */
    cue?: "walk" | "strike" | "harm" | "heal" | "kill" | "spawn" | "ability" | "change";
    amount?: number;
}

/** Something that a person can do with one click. */
interface Offer {
    /** The first is the `action` of a call to act, and the others its `then`. */
    actions: string[];
    title: string;
    cost?: string;
    /** A few characters for its hex. */
    label?: string;
    help?: string;
    card?: string;
    hostile?: boolean;
    /** The hex to click. Where offers share it, a menu lists them. Without one it is a button. */
    at?: Hex;
    /** A second hex to click, which picks it from the others at `at`. */
    second?: Hex;
    /** It is listed in a menu even when alone, such as a purchase. */
    menu?: "plain" | "timed";
    endsTurn?: boolean;
    /** The hexes that it leads through, or that it may fall on. */
    route?: Hex[];
    reach?: Hex[];
}

// GET offers?by=Q,R: what the seat can do once it has chosen that hex. A view has those for the start of a choice.
interface Offers {
    step: number;
    prompt: string;
    /** What is left to spend. */
    points: string;
    /** The hex whose unit acts. */
    by?: Hex;
    /** The hexes that can be chosen. */
    choosable: Hex[];
    offers: Offer[];
    abilities: { title: string; text: string; terms: string; whyNot?: string; aims: Offer[] }[];
    /** Any hex may take an action, of a kind that has too many to list. `hex` tells. */
    open?: boolean;
}

// GET hex?at=Q,R[&by=Q,R]
interface HexFacts {
    lines: string[];
    notes: Entry[];
    cards: string[];
    intent?: { text: string; path: Hex[]; target?: Hex };
    offer?: Offer;
    whyNot?: string;
}

interface Outcome { result: "win" | "loss" | "draw" | "limit" | "unfinished"; winners: number[]; rounds: number; text: string }

interface Note { round: number; at?: Hex; text: string }

// GET view[?after=VERSION]. Every POST answers with one too.
interface View {
    step: number;
    version: number;
    legal: string[];
    outcome: Outcome | null;
    /** 0 for a watcher. */
    seat: number;
    round: number;
    status: string;
    /** The seats that are to act. */
    turn: number[];
    seats: { seat: number; team: number; bot?: string; name?: string; title: string; figures: string;
             hp?: number; maxHp?: number; holds?: string[]; out?: boolean }[];
    board: {
        /** Those that differ from the start, as in About. A type of -1 is no tile. */
        tiles: number[];
        tokens: Token[];
    };
    /** The latest lines. */
    log: LogLine[];
    /** While the seat is to act. */
    offers?: Offers;
    canUndo: boolean;
    canResign: boolean;
    /** Of a timed menu that is open. */
    secondsLeft?: number;
    /** The seat's own. */
    notes: Note[];
    answers?: string[];
}

/** Any status but 200 comes with this. */
interface Refusal { error: string }

/** How the page reaches its game: over HTTP, or the engine in its own file. */
interface Line {
    /** `path` is such as "view?after=3". With a body it is a POST. It rejects only if the line is down. */
    call(path: string, body?: object): Promise<{ status: number; json: any }>;
}

// POST act {step, action, then?: string[]}    POST undo {step}           POST menu {step, action}
// POST note {round, at?, text}                POST name {name}           POST answers {answers: string[]}
// POST leave {step}: resigns where the rules allow it, and else ends the game for all, unfinished.
