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
    regions: /** @type {{region: Region, lane: boolean, shape: Path2D}[]} */ ([]),

    /** @param {About} about @param {Kit} kit */
    async open(about, kit) {
        this.designed = tilesOf(about.tiles);
        const tiles = [...this.designed.values()];
        this.owned = tiles.filter(tile => tile.owner);
        this.box = grid.boxOf(tiles.map(tile => tile.at));
        this.regions = [...kit.lanes, ...kit.areas].filter(region => region.hexes.length).map(region => {
            const lane = kit.lanes.includes(region);
            return { region, lane, shape: regionShape(region, lane, about.directions) };
        });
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
        for (const tile of tiles)
            paintOwnerAndLevel(tile);
        for (const { lane, shape } of this.regions)
            paintRegion(shape, lane);
        for (const { region, lane } of this.regions) {
            if (region.name)
                paintOn(region.hexes[0], () => paintBadge(region.name, 0, lane ? 0.96 : -0.86, 0.36, lane ? "#2c4770" : "#a31f62"));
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

/** @param {Tile} tile */
function paintOwnerAndLevel({ at, type, level, owner }) {
    if (type < 0 || (!owner && level < 2))
        return;
    paintOn(at, () => {
        if (owner) {
            traceCell(0.9);
            flood(seatColor(owner) + "55");
            stroke("#ffffffaa", 0.13);
            stroke(seatColor(owner), 0.08);
            paintBadge(String(owner), -0.66, 0, 0.32, seatColor(owner));
        }
        if (level > 1)
            paintBadge(say("level", level), 0.6, 0, 0.32, "#f4f1e8");
    });
}

/**
 * The middle line of a lane, or the outline of an area.
 * @param {Region} region @param {boolean} lane @param {Hex[]} directions
 */
function regionShape(region, lane, directions) {
    const inside = new Set(region.hexes.map(String));
    const shape = new Path2D();
    for (const hex of region.hexes) {
        const { x, y } = grid.centreOf(hex);
        directions.forEach((step, side) => {
            const joined = inside.has(String([hex[0] + step[0], hex[1] + step[1]]));
            if (lane ? !joined || side >= directions.length / 2 : joined)
                return;
            const [from, to] = lane ? [{ x: 0, y: 0 }, grid.centreOf(step)] : [grid.corners[side], grid.corners[(side + 1) % directions.length]];
            shape.moveTo(x + from.x, y + from.y);
            shape.lineTo(x + to.x, y + to.y);
        });
    }
    return shape;
}

/** @param {Path2D} shape @param {boolean} lane */
function paintRegion(shape, lane) {
    /** @type {[string, number, number[]][]} */
    const lines = lane ? [["#2c477044", 1.05, []], ["#ffffffcc", 0.08, [0, 0.56, 0.61, 0.57]]]
                       : [["#ffffffaa", 0.19, []], ["#a31f62", 0.12, []]];
    for (const [color, width, dashes] of lines) {
        pen.strokeStyle = color;
        pen.lineWidth = width;
        pen.setLineDash(dashes);
        pen.stroke(shape);
    }
}
