"use strict";
// One frame of the board, with the marks of what the player can do.

/** @typedef {{at: Hex, kind: "move" | "hostile" | "risky" | "choosable" | "free", label?: string}} Mark */

const markColors = { move: "#18b85a", hostile: colors.hostile, risky: colors.problem, choosable: "#18b85a", free: colors.ink };

const board = {
    /** What this frame shows. */
    shown: grid.boxOf([]),
    due: false,
    lastFrame: 0,
    /** A copy of the ground, which takes longest to paint. It serves while only tokens move. */
    backdrop: document.createElement("canvas"),
    hasBackdrop: false,

    open() {
        camera.fit();
        new ResizeObserver(() => {
            if (camera.fitted)
                camera.fit();
            this.repaint();
        }).observe(canvas);
    },

    repaint() {
        this.hasBackdrop = false;
        this.requestFrame();
    },

    requestFrame() {
        if (!this.due)
            requestAnimationFrame(() => this.paint());
        this.due = true;
    },

    paint() {
        this.due = false;
        const now = performance.now();
        camera.glide(Math.min(now - this.lastFrame, 40));
        this.lastFrame = now;
        const [width, height] = [canvas.clientWidth, canvas.clientHeight].map(side => Math.round(side * devicePixelRatio));
        if (canvas.width !== width || canvas.height !== height) {
            Object.assign(canvas, { width, height });
            this.hasBackdrop = false;
        }
        this.shown = camera.box(true);
        byId("zoom").classList.toggle("fitted", camera.fitted);
        const scale = camera.scale * devicePixelRatio;
        pen.resetTransform();
        pen.clearRect(0, 0, width, height);
        pen.setTransform(scale, 0, 0, scale, -this.shown.left * scale, -this.shown.top * scale);
        Object.assign(pen, {
            font: `700 ${fontPixels}px system-ui, sans-serif`, textAlign: "center", lineCap: "round", lineJoin: "round",
            imageSmoothingQuality: "medium",
        });

        // They would lie beside tokens that are still on their way.
        const marks = now < motion.end ? [] : choice.marks();
        this.paintGround(now < motion.end);
        const { paths = [], ...signs } = game.view.board;
        paintSigns({ ...signs, paths: paths.filter(path => !live.commands() || path.seat === game.view.seat) });
        motion.paintTraces(now);
        for (const mark of marks)
            paintOn(mark.at, () => paintMark(mark));
        this.paintPlans();
        if (live.commands())
            live.paint(now);
        motion.paintTokens(now, paintToken);
        // What past blows did would be taken for what the next will do.
        if (!marks.some(mark => mark.kind === "hostile" && mark.label))
            motion.paintBlows(now);
        this.paintLabels(marks);
        motion.paintTokens(now, paintHealth); // last, so that nothing covers it
        if (camera.target || now < motion.end + (stillness.matches ? 0 : 450))
            this.requestFrame();
    },

    /** @param {boolean} keeps */
    paintGround(keeps) {
        if (this.hasBackdrop) {
            pen.save();
            pen.resetTransform();
            pen.drawImage(this.backdrop, 0, 0);
            pen.restore();
            return;
        }
        ground.paint();
        this.hasBackdrop = keeps && !camera.target && canvas.width * canvas.height > 0;
        if (this.hasBackdrop)
            Object.assign(this.backdrop, { width: canvas.width, height: canvas.height }).getContext("2d")?.drawImage(canvas, 0, 0);
    },

    /** What the player has chosen and points at, and what would follow from it. */
    paintPlans() {
        const { offer, facts, hex } = choice.pointed ?? {};
        const centres = (/** @type {Hex[]} */ hexes) => hexes.map(at => grid.centreOf(at));
        const outline = (/** @type {Hex | undefined} */ at, /** @type {string} */ color) => at && paintOn(at, () => {
            traceCell(0.96);
            stroke(colors.ink, 0.2);
            stroke(color, 0.11);
        });
        for (const at of [...offer?.reach ?? [], ...facts?.intent?.target ? [facts.intent.target] : []])
            paintOn(at, () => { traceCell(0.92); flood(colors.planned + "88"); stroke(colors.planned, 0.08); });
        if (hex && facts?.intent)
            paintArrow(centres([hex, ...facts.intent.path]), colors.planned, 0.08);
        if (choice.offers?.choosable.length)
            outline(choice.offers.by, colors.gold);
        outline(choice.halfway, colors.gold);
        outline(hex, colors.white);
        const to = choice.halfway ?? (offer && !offer.hostile && !offer.menu && !choice.aims() ? offer.at : undefined);
        const step = choice.offers?.by && to ? [choice.offers.by, to] : [];
        paintArrow(centres(offer?.route ?? step), offer?.risky ? colors.problem : colors.friendly);
        if (offer?.route && offer.hostile && offer.at)
            paintArrow(centres([...offer.route.slice(-1), offer.at]), colors.hostile);
    },

    /** @param {Mark[]} marks */
    paintLabels(marks) {
        const taken = new Set(game.view.board.tokens.filter(token => token.kind !== "start").map(token => String(token.at)));
        const height = Math.min(Math.max(0.44, 13 / camera.scale), 0.72);
        for (const { at, kind, label } of marks) {
            if (label)
                paintOn(at, () => paintBadge(label, 0, taken.has(String(at)) ? -0.55 : 0, height, kind === "move" ? "#12733a" : markColors[kind]));
        }
        for (const { at } of game.view.notes) {
            if (at)
                paintOn(at, () => paintBadge("✎", 0.5, 0.55, 0.42, colors.gold));
        }
    },
};

/** @param {Mark} mark */
function paintMark({ kind }) {
    if (kind === "free") { // nearly every hex may be one, and more would only hide the board
        traceDisc(0, 0, 0.1);
        flood(markColors.move);
        return;
    }
    if (game.view.board.topLevel) { // a tint would falsify the colour that tells a height
        traceCell(0.94);
        stroke(colors.white, 0.15);
        stroke(markColors[kind], 0.1);
        return;
    }
    traceCell(0.9);
    if (kind === "move") { // pale, so that it shows on grass too
        flood("#b4ffc870");
        stroke("#12733a", 0.04);
        return;
    }
    flood(markColors[kind] + (kind === "choosable" ? "2a" : "77"));
    stroke("#ffffffdd", 0.18);
    stroke(markColors[kind], 0.11);
}
