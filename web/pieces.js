"use strict";
// Tokens and signs, as core/render paints them in the editor.

/** In drawing order, each with its icon. */
const tokenIcons = {
    start: "start", spawnPoint: "spawn", breeder: "breeder", synthesizer: "synthesizer", rad: "rad", egg: "egg",
    critter: "critter", drone: "drone", hero: "hero", redStone: "stone-red", blueStone: "stone-blue", pawn: "pawn",
    gunner: "gunner", figure: "pawn", column: "", garrison: "",
};
const tokenKinds = Object.keys(tokenIcons);

/** @type {Record<string, string>} */
const kindColors = {
    spawnPoint: "#c8372d", breeder: "#7b2f8e", synthesizer: "#14707c", rad: "#e3f23c", redStone: colors.red, blueStone: colors.blue,
};

/** @param {Token} token */
function isUnit(token) {
    return tokenKinds.indexOf(token.kind) >= tokenKinds.indexOf("egg");
}

/**
 * The topmost keeps most of its size, and the others look out from behind it.
 * @param {Token[]} stack @param {Token} token
 */
function placeInStack(stack, token) {
    if (token.kind === "garrison")
        return { x: 0, y: 0.6, size: 0.86 };
    const heap = stack.filter(other => other.kind !== "garrison");
    const depth = heap.length - 1 - heap.indexOf(token);
    if (heap.length === 1 || (depth === 0 && heap.length === 2 && heap[0].kind === "start"))
        return { x: 0, y: 0, size: 1.08 };
    if (token.kind === "start")
        return { x: 0, y: 0, size: 0 };
    const [x, y, size] = [[0.12, 0.1, 0.98], [-0.46, -0.42, 0.58], [0.4, -0.52, 0.56], [-0.56, 0.3, 0.56]][depth] ?? [0, 0, 0];
    return { x, y, size };
}

/**
 * All of it but its health.
 * @param {Token} token
 */
function paintToken(token) {
    const color = kindColors[token.kind] ?? seatColor(token.seat);
    if (camera.scale < 4.5) {
        traceDisc(0, 0, Math.max(0.7, 3 / camera.scale));
        flood(color);
    } else if (tokenIcons[token.kind]) {
        paintFace(token, color);
        paintCaptions(token);
    }
}

/**
 * The number that fills troops is their health.
 * @param {Token} token
 */
function paintHealth(token) {
    if (camera.scale < 4.5)
        return;
    if (tokenIcons[token.kind])
        paintAt({ x: 0, y: token.maxEnergy ? -0.14 : 0 }, () => paintBars(token));
    else
        paintTroops(token);
}

/** Of a unit that cannot act. It stays opaque, or the ground would show through it. */
const idleGrey = "#8a8f98";

/** @param {Token} token @param {string} color */
function paintFace(token, color) {
    if (token.active) {
        traceDisc(0, 0, 0.78);
        flood("#ffffffdd");
        stroke(colors.ink, 0.06);
    }
    if (token.kind !== "egg" && game.kit.portraits[token.picture ?? ""]) {
        const radius = isUnit(token) ? 0.64 : 0.72;
        traceDisc(0, 0, radius);
        flood(color);
        stroke(colors.ink, 0.05);
        paintPortrait(token.picture, 0, 0, radius - 0.13);
        if (token.spent) {
            traceDisc(0, 0, radius);
            flood(idleGrey + "aa");
        }
    } else {
        const icon = (token.kind === "figure" && token.emblem) || tokenIcons[token.kind];
        const variants = [token.flipped ? `${icon}-flipped` : "", `${icon}-${Math.min(token.stage ?? 0, 2)}`];
        paintIcon(variants.find(name => game.kit.icons[name]) ?? icon, token.downed || token.spent ? idleGrey : seatColor(token.seat));
    }
    if (token.downed)
        paintIcon("downed");
    if (token.disrupted)
        paintIcon("disrupted");
    if (token.flipped)
        paintIcon("flipped", colors.ink, 0.48, -0.5, 0.27);
    if (token.badge) {
        paintBadge("", 0.54, -0.52, 0.66, colors.white);
        paintIcon(token.badge, color, 0.54, -0.52, 0.3);
    }
}

/** @param {number} y @param {number} height @param {number} share @param {string} color */
function paintBar(y, height, share, color) {
    tracePill(0, y, 1.08, height + 0.08);
    flood(colors.ink);
    pen.save();
    tracePill(0, y, 1, height);
    pen.clip();
    pen.fillStyle = color;
    pen.fillRect(-0.5, y - height / 2, Math.max(share, 0), height);
    pen.restore();
}

/** @param {Token} token */
function paintBars({ kind, hp = 0, maxHp = 0, energy = 0, maxEnergy = 0 }) {
    // In a crowd seen from afar, only the wounded have one.
    const small = kind === "figure" && camera.scale < 15;
    if (maxHp && kind !== "egg" && !(small && hp >= maxHp)) {
        paintBar(0.6, small ? 0.22 : 0.32, hp / maxHp, hp / maxHp <= 0.34 ? colors.hostile : small ? "#58d878" : colors.healthy);
        if (!small)
            paintText(maxHp < 100 && camera.scale > 24 ? `${hp}/${maxHp}` : String(hp), 0, 0.6, camera.scale > 24 ? 0.29 : 0.38, colors.white);
    }
    if (!maxEnergy)
        return;
    paintBar(0.86, 0.12, energy / maxEnergy, colors.gold);
    paintBadge(String(energy), 0.7, 0.8, 0.32, colors.gold);
    for (let notch = 1; notch < maxEnergy && maxEnergy <= 12; ++notch) {
        traceLine([0.8, 0.92].map(y => ({ x: notch / maxEnergy - 0.5, y })));
        stroke(colors.ink, 0.025);
    }
}

/** @param {Token} token */
function paintCaptions(token) {
    const { kind, seat, label = "", count = 1, statuses = [], counters = [] } = token;
    const color = seatColor(seat);
    if (kind === "redStone" || kind === "blueStone")
        return;
    if (kind === "start" && !token.picture)
        return paintText(String(seat), 0.11, -0.27, seat < 10 ? 0.56 : 0.42, inkOn(color));
    if (kind === "spawnPoint" && label.length <= 2 && !token.picture)
        return paintText(label, 0, 0, 0.38, colors.white);
    if (kind === "spawnPoint")
        return paintBadge(label, 0, 0.56, 0.38, "#5b1914");

    statuses.slice(0, 3).forEach((status, row) => {
        const y = -0.04 + 0.42 * row;
        paintBadge([...status.label.trim()][0]?.toUpperCase() ?? "", -0.68, y, 0.44, "#6a2cc4");
        paintPortrait(status.picture, -0.68, y, 0.19);
        if (status.roundsLeft)
            paintBadge(String(status.roundsLeft), -0.95, y + 0.08, 0.32, colors.white);
    });
    if (counters.length)
        paintBadge(counters[0].value + (counters.length > 1 ? "…" : ""), 0.68, 0.16, 0.42, colors.gold);
    if (kind === "synthesizer" && token.making)
        paintBadge(token.making, 0, 0.62, 0.38, color);
    if (seat && (kind !== "figure" || camera.scale >= 15))
        paintBadge(String(seat), -0.48, -0.5, 0.42, color);
    if (kind === "rad")
        paintBadge(String(count), 0.36, 0.32, 0.46, colors.ink);
    else if (count > 1)
        paintBadge(`×${count}`, 0.38, -0.52, 0.46, colors.white);
}

const battlement = new Path2D("M-.42.25v-.6h.18v.11h.15v-.11h.18v.11h.15v-.11h.18v.6z");
const marcher = new Path2D("M0-.7-.322-.27a.42.42 0 1 0 .644 0z");
const camper = new Path2D("M-.42 0a.42.42 0 1 0 .84 0 .42.42 0 1 0-.84 0z");

/** @param {Token} token */
function paintTroops({ kind, seat, facing = 0, count = 1, label, emblem, picture }) {
    const column = kind === "column";
    const shape = column ? (facing < 0 ? camper : marcher) : battlement;
    const color = seatColor(seat);
    pen.save();
    pen.rotate(column ? grid.angleOf(facing) : 0);
    for (const coat of column ? [color] : [color, "#ffffffb8"]) {
        pen.fillStyle = coat;
        pen.fill(shape);
    }
    pen.strokeStyle = colors.ink;
    pen.lineWidth = 0.06;
    pen.stroke(shape);
    pen.restore();
    const text = count < 1e3 ? String(count) : count < 1e6 ? `${Math.floor(count / 1e3)}k` : `${Math.floor(count / 1e6)}M`;
    paintText(text, 0, 0, Math.min(0.5, 1.1 / text.length), column ? inkOn(color) : colors.ink);
    if (label)
        paintBadge(label, -0.62, 0, 0.4, color);
    if (emblem)
        paintEmblem(emblem, picture, column ? 0.48 : 0.62, column ? 0.32 : -0.1, 0.28);
}

/** @param {string} emblem @param {string | undefined} picture @param {number} x @param {number} y @param {number} radius */
function paintEmblem(emblem, picture, x, y, radius) {
    if (paintPortrait(picture, x, y, radius))
        stroke(colors.ink, radius / 8);
    else
        paintIcon(emblem, colors.ink, x, y, radius);
}

/** @param {Sign} sign */
function paintSign({ home, dormant, strikeIn, timer, timerEnd = 1, occupier = 0, emblem, picture, spawns, produces, level, hp = 0, maxHp }) {
    if (home) {
        traceCell(1);
        stroke(colors.ink, 0.24);
        stroke(seatColor(home), 0.1);
        paintIcon("start", seatColor(home), 0, 0, 0.62);
    }
    if (dormant) {
        traceCell(0.9);
        flood("#1c202855");
        stroke(colors.ink, 0.07, [0.07, 0.16]);
    }
    if (strikeIn) {
        traceCell(0.86);
        flood("#f26a0f50");
        stroke(colors.ink, 0.1);
        stroke("#f26a0f", 0.1, [0.26, 0.24]);
        paintBadge(String(strikeIn), 0.76, -0.06, 0.44, "#f26a0f");
    }
    if (timer) {
        traceDisc(0, 0, 0.62);
        stroke(colors.ink, 0.24);
        stroke(colors.white, 0.16);
        pen.beginPath();
        pen.arc(0, 0, 0.62, -Math.PI / 2, Math.PI * (2 * timer / timerEnd - 0.5));
        stroke(seatColor(occupier), 0.16);
        paintBadge(`${timer}/${timerEnd}`, 0, 0.72, 0.56, colors.white);
    }
    if (emblem)
        paintEmblem(emblem, picture, -0.3, -0.54, 0.33);
    else if (spawns)
        paintIcon("rule-spawn", colors.ink, -0.3, -0.56, 0.25);
    if (produces)
        paintIcon("rule-produce", colors.ink, 0.3, -0.56, 0.25);
    if (level)
        paintBadge(say("level", level), 0.62, 0, 0.46, colors.white);
    if (maxHp) {
        traceLine([{ x: -0.42, y: -0.8 }, { x: 0.42, y: -0.8 }]);
        stroke(colors.ink, 0.21);
        traceLine([{ x: -0.42, y: -0.8 }, { x: 0.84 * hp / maxHp - 0.42, y: -0.8 }]);
        stroke("#ff6b5e", 0.14);
    }
}

/**
 * All that lies between the ground and the tokens.
 * @param {Board} board
 */
function paintSigns({ winningLine = [], goals = [], poison, paths = [], signs = [] }) {
    for (const hex of winningLine)
        paintOn(hex, () => { traceCell(0.96); flood(colors.gold); });
    traceLine(winningLine.map(hex => grid.centreOf(hex)));
    stroke(colors.ink, 0.3);
    const goalColors = { red: colors.red, blue: colors.blue, seatOne: seatColor(1), seatTwo: seatColor(2) };
    for (const { at, direction, owner } of goals) {
        paintOn(at, () => {
            const [from, to] = [direction, direction + 1].map(corner => grid.corners[corner % grid.corners.length]);
            traceLine([from, to]);
            stroke(goalColors[owner], 0.24);
            // Dots tell the second player's edges apart without their colour.
            traceDisc((from.x + to.x) / 2, (from.y + to.y) / 2, owner === "blue" || owner === "seatTwo" ? 0.055 : 0);
            flood(colors.white);
        });
    }
    if (poison)
        paintOn(poison, () => paintIcon("poison"));
    for (const { seat, cells } of paths) {
        // Each seat runs a little off the centres, so that paths on the same hexes lie side by side.
        const aside = { x: 0.13 * Math.cos(2.4 * seat), y: -0.13 * Math.sin(2.4 * seat) };
        paintAt(aside, () => paintArrow(cells.map(hex => grid.centreOf(hex)), seatColor(seat)));
    }
    for (const sign of signs)
        paintOn(sign.at, () => paintSign(sign));
}
