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
    /** How to play, from rules that are short enough to be read before a game. */
    primer: string[];
    rules: { title: string; numbered: boolean; entries: Entry[] }[];
    /** By id, so in no deck's order. `facts` is a line of numbers, and `text` what it does. */
    cards: Record<string, { title: string; kind: string; facts: string; text: string[] }>;
    grid: "hex" | "square";
    pointy: boolean;
    /** Only of a game in real time, where a round is one second. */
    ticksASecond?: number;
    /** The step to the neighbour in each direction. */
    directions: Hex[];
    tileTypes: { id: string; title: string }[];
    /** The board as designed, five numbers a tile: q, r, an index of tileTypes, level, owner. */
    tiles: number[];
    /** What is recorded, and who gets it. */
    recording: string;
    questions: string[];
    /** The most characters of each text, and the most notes of a seat. */
    limits: { name: number; note: number; answer: number; notes: number };
    /** The page's own words, by key. %1 stands for an argument. */
    words: Record<string, string>;
    language: string;
}

// GET kit: see kit.d.ts.

// From here on, a missing key means false, 0, "" or [], unless its comment says otherwise.

/** In drawing order: later kinds lie on top. From "egg" on they are units. */
type TokenKind = "start" | "spawnPoint" | "breeder" | "synthesizer" | "rad" | "egg" | "critter" | "drone" | "hero"
    | "redStone" | "blueStone" | "pawn" | "gunner" | "figure" | "column" | "garrison";

interface Counter { name: string; value: number }

/** The name of one of the kit's portraits. */
type PictureName = string;

interface Token {
    /** A unit keeps it as it moves. Other tokens may share one. */
    id: number;
    kind: TokenKind;
    at: Hex;
    /** 0 is the wild side. Of a spawner: who paid for its order. */
    seat: number;
    /** A direction. Of a column: where it goes next, or -1 while it stays. */
    facing?: number;
    /** Of an egg: what will hatch. */
    card?: string;
    /** The card's title, a spawn point's name, or the seat of a column away from its tiles. */
    label?: string;
    /** Figures, or Rad on the ground. Missing for 1. */
    count?: number;
    hp?: number;
    maxHp?: number;
    /** Of a critter: how many evolutions lead to its card. */
    stage?: number;
    flipped?: boolean;
    disrupted?: boolean;
    downed?: boolean;
    /** It is this unit's turn. */
    active?: boolean;
    /** Of a working spawner: the title of the card on its way. */
    making?: string;
    picture?: PictureName;
    /** Without `roundsLeft`, one lasts until it is cured. */
    statuses?: { card: string; label: string; roundsLeft?: number; picture?: PictureName }[];
    counters?: Counter[];
    /** The name of an icon, for a figure, for the kind of its troops or for a marker. */
    emblem?: string;
    /** A second bar, such as stamina. */
    energy?: number;
    maxEnergy?: number;
    /** It can do no more in this turn. */
    spent?: boolean;
    /** The name of an icon for a figure's shoulder. */
    badge?: string;
    /** The percent of the way up to Board.topLevel at which it stands. */
    lift?: number;
}

/** What a game adds to the look of a tile. */
interface Sign {
    at: Hex;
    /** Whose home base it is. */
    home?: number;
    level?: number;
    spawns?: boolean;
    produces?: boolean;
    dormant?: boolean;
    /** Of a tile that is being claimed. */
    hp?: number;
    maxHp?: number;
    /** The occupier has stood here for `timer` of `timerEnd` updates. */
    occupier?: number;
    timer?: number;
    timerEnd?: number;
    /** Updates until a delayed effect falls here. */
    strikeIn?: number;
    /** Of the unit that it spawns. */
    emblem?: string;
    picture?: PictureName;
}

interface Board {
    /** Those that differ from About.tiles, in the same form. A type of -1 is no tile. */
    tiles: number[];
    tokens: Token[];
    signs?: Sign[];
    /** The ways on which seats send their units, both ends included. */
    paths?: { seat: number; cells: Hex[] }[];
    /** Sides of cells on an edge that is someone's goal. Red and blue are the stones' colours. */
    goals?: { at: Hex; direction: number; owner: "red" | "blue" | "seatOne" | "seatTwo" }[];
    /** Whoever takes it loses. */
    poison?: Hex;
    winningLine?: Hex[];
    /** With it, the tiles' levels are heights, which can rise to this. */
    topLevel?: number;
    /** The game's own. */
    counters?: Counter[];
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
    /** A second hex to click, which picks it from the others at `at`. `label` and `hostile` are then about this one. */
    second?: Hex;
    /** It is listed in a menu even when alone, such as a purchase. To open a timed one, POST menu with its action. */
    menu?: "plain" | "timed";
    endsTurn?: boolean;
    /** A step or a walk that cannot keep off harmful ground, or ends where a delayed effect will fall. */
    risky?: boolean;
    /** The hexes that it leads through, both ends included, or that it may fall on. A `hostile` walk attacks from the last. */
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
    /** The hexes that can be chosen. None while the rules say whose unit acts. */
    choosable: Hex[];
    offers: Offer[];
    /** One that is `atOnce` has at most one aim, which is played without aiming. */
    abilities: { title: string; text: string; terms: string; whyNot?: string; atOnce?: boolean; aims: Offer[] }[];
    /** Any hex may take an action, of a kind that has too many to list. `hex` tells. */
    open?: boolean;
}

/** What a seat can order in a tick of real time. */
interface LiveOffers {
    prompt: string;
    points: string;
    /** The ids of the units that can be selected together. Its other units are selected alone. */
    troops: number[];
    /** Those that cannot be given now are listed too, so that each keeps its place. */
    buttons: (Offer & { whyNot?: string })[];
}

/** Sends units to a hex, or at the enemy there; without one they stop. Or else it is a button's action. */
interface LiveOrder { units?: number[]; at?: Hex; action?: string }

// GET hex?at=Q,R[&by=Q,R]
interface HexFacts {
    lines: string[];
    notes: Entry[];
    cards: string[];
    intent?: { text: string; path: Hex[]; target?: Hex };
    /** With `by`: the action there that `open` stands for, or else why there is none at all. */
    offer?: Offer;
    whyNot?: string;
}

/** A way for the game to end, and how near it is. A "count" lists the game's other counters. */
interface Objective {
    kind: "win" | "loss" | "limit" | "count";
    heading: string;
    /** Empty where its gauge says it all. */
    text: string;
    /** One without `seats` is everyone's, and one without `percent` has no bar. */
    gauges: { text: string; seats?: number[]; percent?: number }[];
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
    /** `role` is "red" or "blue" where seats play stones, and in other board games "first" or "second".
     *  In real time a person is `ready` who has ended their part of the tick, and `away` whose link has made no call for
     *  6 seconds, other than to wait for a view. */
    seats: { seat: number; team: number; bot?: string; name?: string; title: string; figures: string; role?: string;
             hp?: number; maxHp?: number; holds?: string[]; out?: boolean; ready?: boolean; away?: boolean }[];
    objectives: Objective[];
    board: Board;
    /** The latest 100 lines. GET log?before=INDEX gives {log} with the 100 before that one. */
    log: LogLine[];
    /** While the seat is to act, it has one of these: `live` in real time. */
    offers?: Offers;
    live?: LiveOffers;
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
// POST orders {step, orders: LiveOrder[], end?: boolean}: in real time. With `end`, the seat is done with this tick.
// POST leave {step}: resigns where the rules allow it, and else ends the game for all, unfinished.
