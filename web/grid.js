"use strict";
// Where hexes lie, in the board units of core/grid/geometry.h.

/** @typedef {{x: number, y: number}} Point */
/** @typedef {{left: number, top: number, right: number, bottom: number}} Box */

const pitch = Math.sqrt(3);

/** @param {Hex | undefined} a @param {Hex | undefined} b */
function sameHex(a, b) {
    return !!a && !!b && a[0] === b[0] && a[1] === b[1];
}

/** @param {Box} box @param {Point} point */
function holds(box, { x, y }, margin = 0) {
    return x >= box.left - margin && x <= box.right + margin && y >= box.top - margin && y <= box.bottom + margin;
}

const grid = {
    square: false,
    pointy: false,
    /** The edge from each to the next faces the direction of that number. */
    corners: /** @type {Point[]} */ ([]),

    /** @param {About} about */
    open(about) {
        this.square = about.grid === "square";
        this.pointy = about.pointy && !this.square;
        const sides = this.square ? 4 : 6;
        const radius = this.square ? pitch / Math.SQRT2 : 1;
        this.corners = Array.from({ length: sides }, (_, side) => {
            const angle = this.angleOf(side) - Math.PI / sides;
            return { x: radius * Math.sin(angle), y: -radius * Math.cos(angle) };
        });
    },

    /**
     * Clockwise from straight up.
     * @param {number} direction
     */
    angleOf(direction) {
        return Math.PI * (this.square ? direction / 2 : direction / 3 - (this.pointy ? 1 / 6 : 0));
    },

    /** @param {Hex} hex @returns {Point} */
    centreOf([q, r]) {
        if (this.square)
            return { x: pitch * q, y: pitch * r };
        return this.pointy ? { x: pitch * (q + r / 2), y: 1.5 * r } : { x: 1.5 * q, y: pitch * (r + q / 2) };
    },

    /** @param {Point} point @returns {Hex} */
    hexAt({ x, y }) {
        if (this.square)
            return [Math.round(x / pitch), Math.round(y / pitch)];
        const q = Math.floor(this.pointy ? x / pitch - y / 3 : x / 1.5);
        const r = Math.floor(this.pointy ? y / 1.5 : y / pitch - x / 3);
        /** @type {Hex[]} */
        const near = [[q, r], [q + 1, r], [q, r + 1], [q + 1, r + 1]];
        const away = near.map(hex => this.centreOf(hex)).map(centre => Math.hypot(centre.x - x, centre.y - y));
        return near[away.indexOf(Math.min(...away))];
    },

    /** @param {Hex[]} hexes @returns {Box} */
    boxOf(hexes) {
        const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
        for (const hex of hexes) {
            const { x, y } = this.centreOf(hex);
            box.left = Math.min(box.left, x - 1);
            box.top = Math.min(box.top, y - 1);
            box.right = Math.max(box.right, x + 1);
            box.bottom = Math.max(box.bottom, y + 1);
        }
        return box;
    },

    /**
     * Those that may show in a box.
     * @param {Box} box
     */
    *hexesIn(box) {
        const ends = [box.left - 1, box.right + 1].flatMap(x => [box.top - 1, box.bottom + 1].map(y => this.hexAt({ x, y })));
        const [qs, rs] = [0, 1].map(axis => ends.map(hex => hex[axis]));
        for (let q = Math.min(...qs); q <= Math.max(...qs); ++q) {
            for (let r = Math.min(...rs), last = Math.max(...rs); r <= last; ++r) {
                if (holds(box, this.centreOf([q, r]), 1))
                    yield /** @type {Hex} */ ([q, r]);
            }
        }
    },

    /**
     * The neighbour that lies most nearly that way, so that a straight walk zigzags.
     * @param {Hex} hex @param {Point} way
     */
    beside(hex, way) {
        const { x, y } = this.centreOf(hex);
        const aside = hex[way.x ? 0 : 1] % 2 ? -0.3 : 0.3;
        return this.hexAt({ x: x + (way.x * 1.6 || aside), y: y + (way.y * 1.6 || aside) });
    },
};
