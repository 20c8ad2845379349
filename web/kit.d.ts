// GET kit: what the page draws with. Pictures are data URLs, and lengths are in board units, of which 1 leads from a
// hex's centre to its corners.

interface Region {
    name: string;
    hexes: Hex[];
    /** Of a lane: q and r of a hex, and of the next that units walk to. */
    steps?: number[][];
    /** The hex that bears a lane's name. */
    nameAt?: Hex;
}

interface Kit {
    /**
     * The tiles of `about` and the decoration, without owners or levels. Only a board with art or many tiles has one.
     * `mask` has the picture's alpha, and `box` is its left, top, width and height.
     */
    ground?: { picture: string; mask: string; box: [number, number, number, number] };
    /** By tile type's id. Each covers 2 × 2 units. */
    tiles: Record<string, string>;
    /** Indices of About.tileTypes that nothing can stand on. */
    walls: number[];
    /** The colour of each level up to Board.topLevel. */
    heights: string[];
    lanes: Region[];
    areas: Region[];
    /** The text of each SVG, by name. It covers 2 × 2 units, and a seat's colour takes the place of currentColor. */
    icons: Record<string, string>;
    /** Square, by the `picture` of a token, a status or a sign. */
    portraits: Record<string, string>;
    /** Their art, by id. */
    cards: Record<string, string>;
    /** By seat; the first is the wild side's. */
    seatColors: string[];
}
