"use strict";
// The strokes of which the board is made, in board units, and the kit's pictures.

const canvas = /** @type {HTMLCanvasElement} */ (byId("board"));
const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));

/** As in core/render/colors.h. */
const colors = {
    ink: "#1c2028", white: "#ffffff", friendly: "#1f7ff0", hostile: "#e02d22", problem: "#ff9d00", planned: "#8b3de8",
    red: "#d2352b", blue: "#1f5fd0", healthy: "#278045", gold: "#ffd23c",
};

/** @param {number} seat */
function seatColor(seat) {
    return game.kit.seatColors[seat] ?? colors.ink;
}

/**
 * What reads best on it.
 * @param {string} color "#rrggbb"
 */
function inkOn(color) {
    const [red, green, blue] = [1, 3, 5].map(at => parseInt(color.slice(at, at + 2), 16));
    return 0.3 * red + 0.59 * green + 0.11 * blue > 133 ? colors.ink : colors.white;
}

/** @type {Map<string, HTMLCanvasElement | undefined>} */
const pictures = new Map();

/** @param {string} url @returns {Promise<HTMLImageElement>} */
function loadImage(url) {
    return new Promise(resolve => Object.assign(new Image(), { onload() { resolve(/** @type {any} */ (this)); }, src: url }));
}

/** @param {HTMLImageElement} image */
function canvasOf(image) {
    const copy = Object.assign(document.createElement("canvas"), { width: image.width, height: image.height });
    copy.getContext("2d")?.drawImage(image, 0, 0);
    return copy;
}

/**
 * Paints a square picture. One that has yet to be decoded has the board painted again.
 * @param {string} key @param {() => string | undefined} urlOf @param {number} x @param {number} y @param {number} radius
 */
function paintPicture(key, urlOf, x, y, radius) {
    const picture = pictures.get(key);
    if (picture)
        pen.drawImage(picture, x - radius, y - radius, 2 * radius, 2 * radius);
    if (pictures.has(key))
        return;
    pictures.set(key, undefined);
    const url = urlOf();
    if (url)
        loadImage(url).then(image => { pictures.set(key, canvasOf(image)); board.repaint(); });
}

/** @param {string} name */
function paintIcon(name, tint = colors.ink, x = 0, y = 0, radius = 1) {
    const urlOf = () => game.kit.icons[name] && "data:image/svg+xml," + encodeURIComponent(
        game.kit.icons[name].replace(/currentColor/g, tint).replace("<svg", '<svg width="224" height="224"'));
    paintPicture(name + tint, urlOf, x, y, radius);
}

/**
 * False if there is none.
 * @param {string | undefined} name @param {number} x @param {number} y @param {number} radius
 */
function paintPortrait(name, x, y, radius) {
    if (!name || !game.kit.portraits[name])
        return false;
    pen.save();
    traceDisc(x, y, radius);
    pen.clip();
    paintPicture(name, () => game.kit.portraits[name], x, y, radius);
    pen.restore();
    return true;
}

/**
 * Paints round another origin.
 * @param {Point} origin @param {() => void} paint
 */
function paintAt({ x, y }, paint, size = 1) {
    pen.save();
    pen.transform(size, 0, 0, size, x, y);
    paint();
    pen.restore();
}

/** @param {Hex} hex @param {() => void} paint */
function paintOn(hex, paint) {
    const centre = grid.centreOf(hex);
    if (holds(board.shown, centre, 2))
        paintAt(centre, paint);
}

/** @param {Point[]} points */
function traceLine(points) {
    pen.beginPath();
    for (const { x, y } of points)
        pen.lineTo(x, y);
}

/** @param {number} size 1 touches its neighbours */
function traceCell(size) {
    traceLine(grid.corners.map(({ x, y }) => ({ x: x * size, y: y * size })));
    pen.closePath();
}

/** @param {number} x @param {number} y @param {number} radius */
function traceDisc(x, y, radius) {
    pen.beginPath();
    pen.arc(x, y, radius, 0, 2 * Math.PI);
}

/** @param {number} x @param {number} y @param {number} width @param {number} height */
function tracePill(x, y, width, height) {
    pen.beginPath();
    pen.arc(x - (width - height) / 2, y, height / 2, Math.PI / 2, -Math.PI / 2);
    pen.arc(x + (width - height) / 2, y, height / 2, -Math.PI / 2, Math.PI / 2);
    pen.closePath();
}

/** @param {string} color */
function flood(color) {
    pen.fillStyle = color;
    pen.fill();
}

/** @param {string} color @param {number} width @param {number[]} dashes */
function stroke(color, width, dashes = []) {
    pen.strokeStyle = color;
    pen.lineWidth = width;
    pen.setLineDash(dashes);
    pen.stroke();
}

/** Browsers round small fonts, so text is set at this size and scaled. */
const fontPixels = 40;

/** @param {string} text @param {number} x @param {number} y @param {number} height @param {string} color */
function paintText(text, x, y, height, color) {
    if (height * camera.scale < 3.2)
        return;
    paintAt({ x, y }, () => {
        pen.fillStyle = color;
        pen.fillText(text, 0, 0.36 * fontPixels);
    }, height / fontPixels);
}

/**
 * Text on a pill.
 * @param {string} text @param {number} x @param {number} y @param {number} height @param {string} color
 */
function paintBadge(text, x, y, height, color) {
    if (height * camera.scale < 4.6)
        return;
    const letters = [...text];
    const short = letters.length > 24 ? letters.slice(0, 23).join("") + "…" : text;
    const width = pen.measureText(short).width * 0.7 * height / fontPixels;
    tracePill(x, y, Math.max(height, width + 0.45 * height), height);
    flood(color);
    stroke(inkOn(color), 0.07 * height);
    paintText(short, x, y, 0.7 * height, inkOn(color));
}

/**
 * An arrow that stops short of the last point.
 * @param {Point[]} points @param {string} color
 */
function paintArrow(points, color, width = 0.11) {
    if (points.length < 2)
        return;
    const [before, last] = points.slice(-2);
    const angle = Math.atan2(last.y - before.y, last.x - before.x);
    const back = (/** @type {Point} */ from, /** @type {number} */ length, turn = 0) =>
        ({ x: from.x - length * Math.cos(angle + turn), y: from.y - length * Math.sin(angle + turn) });
    const tip = back(last, 0.5);
    for (const rim of [true, false]) {
        traceLine([...points.slice(0, -1), tip, back(tip, 0.34, 0.5), back(tip, 0.34, -0.5), tip]);
        stroke(rim ? colors.white : color, rim ? width + 0.08 : width);
    }
    traceLine([tip, back(tip, 0.34, 0.5), back(tip, 0.34, -0.5)]);
    flood(color);
}
