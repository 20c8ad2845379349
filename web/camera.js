"use strict";
// Which part of the board is on view.

const fingers = matchMedia("(pointer: coarse)");

const camera = {
    /** The board's point in the middle of the canvas, and pixels to a board unit. */
    x: 0,
    y: 0,
    scale: 1,
    /** It frames the game by itself, until the player zooms. */
    guided: true,
    fitted: true,
    target: /** @type {{x: number, y: number, scale: number} | undefined} */ (undefined),

    /**
     * At which a box just fits.
     * @param {Box} box
     */
    scaleFor(box) {
        return Math.min(canvas.clientWidth / (box.right - box.left + 0.8), canvas.clientHeight / (box.bottom - box.top + 0.8), 64);
    },

    /** @param {Point} pixel Within the canvas */
    pointAt({ x, y }) {
        return { x: this.x + (x - canvas.clientWidth / 2) / this.scale, y: this.y + (y - canvas.clientHeight / 2) / this.scale };
    },

    /** What shows now, or else once it has stopped gliding. */
    box(now = false) {
        const { x, y, scale } = now ? this : this.target ?? this;
        const [across, down] = [canvas.clientWidth / 2 / scale, canvas.clientHeight / 2 / scale];
        return { left: x - across, top: y - down, right: x + across, bottom: y + down };
    },

    /**
     * Keeps the board from leaving the canvas.
     * @param {Point} middle @param {number} scale
     */
    moveTo(middle, scale, glides = false) {
        const { left, top, right, bottom } = ground.box;
        const within = (/** @type {number} */ at, /** @type {number} */ low, /** @type {number} */ high, /** @type {number} */ pixels) => {
            const keep = Math.min(Math.max(pixels / 2 - (glides ? 16 : 72), 0) / scale, (high - low) / 2);
            return Math.min(Math.max(at, low + keep), high - keep);
        };
        const place = { x: within(middle.x, left, right, canvas.clientWidth), y: within(middle.y, top, bottom, canvas.clientHeight), scale };
        this.fitted = false;
        this.target = glides && !stillness.matches ? place : undefined;
        if (!this.target)
            Object.assign(this, place);
        board.repaint();
    },

    fit(glides = false) {
        const { left, top, right, bottom } = ground.box;
        this.moveTo({ x: (left + right) / 2, y: (top + bottom) / 2 }, this.scaleFor(ground.box), glides);
        this.fitted = true;
    },

    /** @param {Point} pixels */
    pan({ x, y }) {
        this.moveTo({ x: this.x - x / this.scale, y: this.y - y / this.scale }, this.scale);
    },

    /** @param {number} factor @param {Point} [pixel] That stays where it is */
    zoom(factor, pixel) {
        const fixed = pixel ? this.pointAt(pixel) : this;
        const scale = Math.min(Math.max(this.scale * factor, this.scaleFor(ground.box)), 110);
        const share = this.scale / scale;
        this.guided = false;
        this.moveTo({ x: fixed.x + (this.x - fixed.x) * share, y: fixed.y + (this.y - fixed.y) * share }, scale);
    },

    /**
     * Brings hexes into view, and near enough to be hit. If not all fit, the first does.
     * @param {Hex[]} hexes
     */
    reveal(hexes) {
        if (!hexes.length)
            return;
        const box = grid.boxOf(hexes);
        const now = (this.target ?? this).scale;
        // A finger wants 44 pixels. A board that comes close to that is better seen whole.
        const [least, wanted] = fingers.matches ? [19, 44 / pitch] : [12, 22];
        const scale = this.guided && now < least ? Math.max(Math.min(wanted, this.scaleFor(box)), least) : now;
        const fits = this.scaleFor(box) >= scale;
        const needed = fits ? box : grid.boxOf([hexes[0]]);
        const shown = this.box();
        const inView = holds(shown, { x: needed.left, y: needed.top }) && holds(shown, { x: needed.right, y: needed.bottom });
        if (scale !== now || !inView)
            this.moveTo({ x: (needed.left + needed.right) / 2, y: (needed.top + needed.bottom) / 2 }, scale, true);
    },

    /**
     * Steps back to show what others do out of view, if the whole board can still be read.
     * @param {Hex[]} hexes
     */
    watch(hexes) {
        const shown = this.box();
        if (this.guided && this.scaleFor(ground.box) >= 7 && hexes.some(hex => !holds(shown, grid.centreOf(hex))))
            this.fit(true);
    },

    /** @param {number} milliseconds Since the last frame */
    glide(milliseconds) {
        const { target } = this;
        if (!target)
            return;
        const near = Math.hypot(target.x - this.x, target.y - this.y) * this.scale < 1 && Math.abs(target.scale / this.scale - 1) < 0.005;
        const share = near ? 1 : 1 - Math.exp(-milliseconds / 70);
        this.x += share * (target.x - this.x);
        this.y += share * (target.y - this.y);
        this.scale += share * (target.scale - this.scale);
        if (near)
            this.target = undefined;
    },
};
