"use strict";
// What pieces stand on: tiles, their owners and levels, lanes and areas.

/** @typedef {{at: Hex, type: number, level: number, owner: number}} Tile */

/** @param {number[]} numbers As in About.tiles */
function tilesOf(numbers) {
    /** @type {Map<string, Tile>} */
    const tiles = new Map();
    for (let i = 0; i < numbers.length; i += 5) {
        const [q, r, type, level, owner] = numbers.slice(i, i + 5);
        tiles.set(`${q},${r}`, { at: [q, r], type, level, owner });
    }
    return tiles;
}

const ground = {
    designed: tilesOf([]),
    changed: tilesOf([]),
    /** The designed tiles that have an owner. */
    owned: /** @type {Tile[]} */ ([]),
    box: grid.boxOf([]),
    picture: /** @type {HTMLCanvasElement | undefined} */ (undefined),
    lanes: /** @type {ReturnType<typeof shapesOf>[]} */ ([]),
    areas: /** @type {ReturnType<typeof shapesOf>[]} */ ([]),

    /** @param {About} about @param {Kit} kit */
    async open(about, kit) {
        this.designed = tilesOf(about.tiles);
        const tiles = [...this.designed.values()];
        this.owned = tiles.filter(tile => tile.owner);
        this.box = grid.boxOf(tiles.map(tile => tile.at));
        [this.lanes, this.areas] = [kit.lanes, kit.areas].map(regions => regions.map(region => shapesOf(region, about.directions)));
        if (!kit.ground)
            return;
        const [picture, mask] = await Promise.all([kit.ground.picture, kit.ground.mask].map(loadImage));
        this.picture = canvasOf(picture);
        const cutter = /** @type {CanvasRenderingContext2D} */ (this.picture.getContext("2d"));
        cutter.globalCompositeOperation = "destination-in";
        cutter.drawImage(mask, 0, 0);
    },

    /** @param {Hex} hex */
    tileAt(hex) {
        const tile = this.changed.get(String(hex)) ?? this.designed.get(String(hex));
        return tile && tile.type >= 0 ? tile : undefined;
    },

    paint() {
        const near = camera.scale >= 9;
        const fineness = this.picture && game.kit.ground ? this.picture.width / game.kit.ground.box[2] : 0;
        // From near by, a large map's picture is too coarse to play on.
        const pictured = fineness >= 16 || (fineness > 0 && !near);
        const tiles = near || !pictured
            ? [...grid.hexesIn(board.shown)].flatMap(hex => this.tileAt(hex) ?? [])
            : [...this.owned.filter(tile => !this.changed.has(String(tile.at))), ...this.changed.values()];
        if (pictured)
            this.paintPicture();
        else
            tiles.forEach(paintTile);
        for (const { at } of [...this.changed.values()].filter(tile => tile.type < 0))
            paintOn(at, () => { traceCell(0.9); stroke("#80808066", 0.04, [0.1, 0.14]); });
        for (const tile of tiles)
            paintOwnerAndLevel(tile);
        this.paintRegions();
    },

    paintRegions() {
        for (const { links, narrows, arrows } of this.lanes) {
            strokeShape(links, "#2c47703c", 1.05);
            strokeShape(narrows, "#ffffffcc", 0.08, [0, 0.56, 0.61, 0.57]);
            strokeShape(arrows, "#ffffffeb", 0.1);
            pen.fillStyle = "#2c4770";
            pen.fill(arrows);
        }
        for (const { outline } of this.areas) {
            strokeShape(outline, "#ffffffaa", 0.19);
            strokeShape(outline, "#a31f62", 0.12);
        }
        for (const [regions, down, color] of /** @type {const} */ ([[game.kit.lanes, 0.96, "#2c4770"], [game.kit.areas, -0.86, "#a31f62"]])) {
            for (const { name, hexes, nameAt } of regions.filter(region => region.name && region.hexes.length))
                paintOn(nameAt ?? hexes[0], () => paintBadge(name, 0, down, 0.36, color));
        }
    },

    paintPicture() {
        if (this.picture && game.kit.ground)
            pen.drawImage(this.picture, ...game.kit.ground.box);
        for (const [key, tile] of this.changed) {
            if (tile.type >= 0 && tile.type !== this.designed.get(key)?.type) {
                paintTile(tile);
            } else if (tile.type < 0) {
                paintOn(tile.at, () => {
                    pen.globalCompositeOperation = "destination-out";
                    traceCell(1.02);
                    flood(colors.ink);
                });
            }
        }
    },
};

/** @param {Tile} tile */
function paintTile(tile) {
    const { id } = game.about.tileTypes[tile.type];
    const { x, y } = grid.centreOf(tile.at);
    paintPicture(`tile ${id}`, () => game.kit.tiles[id], x, y, 1);
}

/** Of the top of the highest tower. */
const towerRise = 0.6;

/**
 * As core/render/height_painter paints it.
 * @param {number} level @param {number} topLevel
 */
function paintHeight(level, topLevel) {
    const course = towerRise / (topLevel - 1);
    const shown = Math.min(level, topLevel);
    const color = game.kit.heights[shown - 1];
    const onSlab = (/** @type {number} */ slab, /** @type {Point} */ { x, y }) =>
        ({ x: 0.89 * x, y: y * (0.83 - 0.38 * course * (slab - 1)) + 0.08 - 0.67 * course * (slab - 1) });
    traceCell(0.94);
    flood("#ffffff8c");
    for (let slab = 1; slab <= shown && shown > 1; ++slab) {
        traceLine(grid.corners.map(corner => onSlab(slab, corner)));
        pen.closePath();
        flood("#b4aea6");
        flood(color + (slab === shown ? "" : slab % 2 ? "6b" : "1f"));
        stroke(colors.ink, 0.022);
    }
    if (shown === topLevel)
        paintIcon("summit", colors.ink, -0.06, onSlab(shown, { x: 0, y: 0 }).y + 0.04, 0.48);
    const ink = shown > 1 ? inkOn(color) : colors.ink + "80";
    paintText(String(level), 0.55, onSlab(shown, { x: 0, y: -0.866 }).y + 0.26, level < 10 ? 0.48 : 0.33, ink);
}

/** @param {Tile} tile */
function paintOwnerAndLevel({ at, type, level, owner }) {
    const { topLevel } = game.view.board;
    if (type < 0 || (!owner && !topLevel && level < 2))
        return;
    paintOn(at, () => {
        if (topLevel && !game.kit.walls.includes(type))
            paintHeight(level, topLevel);
        if (owner) {
            traceCell(0.9);
            flood(seatColor(owner) + "55");
            stroke("#ffffffaa", 0.13);
            stroke(seatColor(owner), 0.08);
            paintBadge(String(owner), -0.66, 0, 0.32, seatColor(owner));
        }
        if (level > 1 && !topLevel)
            paintBadge(say("level", level), 0.6, 0, 0.32, "#f4f1e8");
    });
}

/**
 * The edges between a region's hexes as lines from centre to centre, with those where it is one hex wide and nobody walks,
 * the arrows of those that are walked, and its outline.
 * @param {Region} region @param {Hex[]} directions
 */
function shapesOf(region, directions) {
    const inside = new Set(region.hexes.map(String));
    const shapes = { links: new Path2D(), narrows: new Path2D(), arrows: new Path2D(), outline: new Path2D() };
    const walked = new Set(region.steps?.map(String));
    for (const [q, r, toQ, toR] of region.steps ?? [])
        addLaneArrow(shapes.arrows, grid.centreOf([q, r]), grid.centreOf([toQ, toR]), walked.has(String([toQ, toR, q, r])));
    const sides = directions.length;
    for (const [q, r] of region.hexes) {
        const { x, y } = grid.centreOf([q, r]);
        const joins = directions.map(step => inside.has(String([q + step[0], r + step[1]])));
        const add = (/** @type {Path2D} */ shape, /** @type {Point} */ to, from = { x: 0, y: 0 }) => {
            shape.moveTo(x + from.x, y + from.y);
            shape.lineTo(x + to.x, y + to.y);
        };
        directions.forEach((step, side) => {
            if (!joins[side])
                return add(shapes.outline, grid.corners[side], grid.corners[(side + 1) % sides]);
            if (side >= sides / 2)
                return;
            add(shapes.links, grid.centreOf(step));
            const next = [q + step[0], r + step[1]];
            const hasArrow = walked.has(String([q, r, next])) || walked.has(String([next, q, r]));
            if (!hasArrow && !joins[side + 1] && !joins[(side + sides - 1) % sides])
                add(shapes.narrows, grid.centreOf(step));
        });
    }
    return shapes;
}

/**
 * As core/render/regions paints it.
 * @param {Path2D} shape @param {Point} from @param {Point} to @param {boolean} bothWays
 */
function addLaneArrow(shape, from, to, bothWays) {
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    const [x, y] = [(to.x - from.x) / length, (to.y - from.y) / length];
    const [tail, size] = bothWays ? [length / 2 + 0.07, 0.8] : [length / 2 - 0.24, 1];
    [[0.5, 0], [0, 0.28], [0.13, 0], [0, -0.28]].forEach(([ahead, aside], corner) => {
        const along = tail + ahead * size;
        shape[corner ? "lineTo" : "moveTo"](from.x + x * along - y * aside * size, from.y + y * along + x * aside * size);
    });
    shape.closePath();
}

/** @param {Path2D} shape @param {string} color @param {number} width @param {number[]} dashes */
function strokeShape(shape, color, width, dashes = []) {
    Object.assign(pen, { strokeStyle: color, lineWidth: width });
    pen.setLineDash(dashes);
    pen.stroke(shape);
}
