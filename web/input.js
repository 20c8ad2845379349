"use strict";
// Fingers, the mouse and the keyboard.

const holdMilliseconds = 450;

const input = {
    /** The last press was a finger's or a pen's. */
    touching: fingers.matches,
    /** Those that are down on the board. */
    pointers: /** @type {Map<number, Point>} */ (new Map()),
    /** The press has gone far or lasted long, and so is no tap. */
    strayed: false,
    /** A drag selects units, and does not move the board. */
    boxing: false,
    /** When it began, and what was pointed at then. */
    press: { time: 0, pointed: /** @type {Pointed | undefined} */ (undefined) },
    holdTimer: 0,
    lastClick: { x: 0, y: 0, time: -Infinity },
};

/**
 * The second click of a double click would land on whatever the first has brought there.
 * @param {MouseEvent} event
 */
function swallowDoubleClick(event) {
    const { x, y, time } = input.lastClick;
    if (event.detail === 0 || live.commands() || (event.target instanceof Element && event.target.closest("#zoom, label, summary")))
        return;
    // The system knows how slowly its user clicks twice.
    const soon = event.timeStamp - time < 400 || (event.detail === 2 && time > 0);
    if (soon && Math.hypot(event.clientX - x, event.clientY - y) < 16)
        event.stopPropagation();
    else
        input.lastClick = { x: event.clientX, y: event.clientY, time: event.timeStamp };
}

/** For a tap that has only shown what the next will do. */
function allowDoubleTap() {
    input.lastClick.time = -Infinity;
}

/** @param {MouseEvent} event */
function pixelOf(event) {
    const { left, top } = canvas.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
}

/** @param {MouseEvent} event */
function hexOf(event) {
    return grid.hexAt(camera.pointAt(pixelOf(event)));
}

/**
 * Reads a hex without acting on it.
 * @param {Hex} hex
 */
function inspect(hex) {
    if (ground.tileAt(hex))
        choice.point(hex, true);
}

/** @param {PointerEvent} event */
function hover(event) {
    const hex = hexOf(event);
    const { pointed } = choice;
    const acts = choice.offersAt(hex).length > 0 || choice.canChoose(hex);
    canvas.style.cursor = acts ? "pointer" : "";
    if (sameHex(hex, pointed?.hex))
        return;
    if (ground.tileAt(hex))
        choice.point(hex, false);
    else
        leaveBoard();
}

/** What was clicked last comes back, so that it can be read to its end or given a note. */
function leaveBoard() {
    if (choice.pointed?.held)
        return;
    if (choice.kept)
        choice.point(choice.kept, true);
    else if (choice.pointed)
        choice.pointAway();
}

/** @param {PointerEvent} event */
function drag(event) {
    const from = input.pointers.get(event.pointerId);
    if (!from)
        return event.pointerType === "mouse" ? hover(event) : undefined;
    const to = pixelOf(event);
    const other = [...input.pointers.values()].find(point => point !== from);
    // A finger trembles, so the board stays until it has left the spot where it came down.
    if (!other && !input.strayed && Math.hypot(to.x - from.x, to.y - from.y) < 9)
        return;
    input.strayed = true;
    input.pointers.set(event.pointerId, to);
    clearTimeout(input.holdTimer);
    if (input.boxing) {
        live.box = { from: live.box?.from ?? camera.pointAt(from), to: camera.pointAt(to) };
        return board.requestFrame();
    }
    if (other)
        camera.zoom(Math.hypot(to.x - other.x, to.y - other.y) / (Math.hypot(from.x - other.x, from.y - other.y) || 1), other);
    const share = other ? 0.5 : 1;
    camera.pan({ x: share * (to.x - from.x), y: share * (to.y - from.y) });
}

/** @param {Hex} hex */
function moveCursor(hex) {
    if (!holds(ground.box, grid.centreOf(hex)))
        return;
    canvas.focus();
    choice.point(hex, true);
    camera.reveal([hex]);
}

/** @param {number} step */
function moveToMark(step) {
    const marks = choice.marks();
    const now = marks.findIndex(mark => sameHex(mark.at, choice.pointed?.hex));
    if (marks.length)
        moveCursor(marks[now < 0 ? 0 : (now + step + marks.length) % marks.length].at);
}

function fitBoard() {
    camera.guided = false;
    camera.fit(true);
}

/** @param {KeyboardEvent} event @returns {(() => unknown) | undefined} */
function commandOf({ key, ctrlKey, metaKey, altKey, repeat, target }) {
    const cursor = choice.pointed?.hex;
    if (ctrlKey || metaKey || altKey)
        return key === "z" && !altKey && !repeat ? () => game.undo() : undefined;
    const way = { ArrowLeft: { x: -1, y: 0 }, ArrowRight: { x: 1, y: 0 }, ArrowUp: { x: 0, y: -1 }, ArrowDown: { x: 0, y: 1 } }[key];
    if (way)
        return () => moveCursor(cursor ? grid.beside(cursor, way) : choice.offers?.by ?? grid.hexAt(camera));
    if ((key === "Enter" || key === " ") && cursor && !repeat && !(target instanceof HTMLButtonElement))
        return () => choice.tap(cursor, true);
    if (/^[1-9]$/.test(key))
        return () => choice.toggleAbility(Number(key) - 1);
    return {
        n: () => moveToMark(1), N: () => moveToMark(-1), Escape: () => choice.letGo(), e: () => repeat || byId("end-turn").click(),
        "+": () => camera.zoom(1.3), "=": () => camera.zoom(1.3), "-": () => camera.zoom(1 / 1.3), 0: fitBoard,
    }[key];
}

function listen() {
    addEventListener("pointerdown", event => { input.touching = event.pointerType !== "mouse"; }, true);
    addEventListener("click", swallowDoubleClick, true);
    addEventListener("keydown", event => {
        input.touching = false;
        const command = !document.querySelector("dialog[open]") && ((live.setsPace() && live.commandOf(event)) || commandOf(event));
        if (command) {
            event.preventDefault();
            command();
        }
    });

    canvas.addEventListener("pointerdown", event => {
        if (event.button === 2 && live.commands())
            live.sendTo(camera.pointAt(pixelOf(event)));
        if (event.button > 1)
            return;
        canvas.setPointerCapture(event.pointerId);
        input.pointers.set(event.pointerId, pixelOf(event));
        input.strayed = input.pointers.size > 1;
        input.boxing = live.commands() && event.button === 0 && !input.strayed;
        live.box = undefined;
        clearTimeout(input.holdTimer);
        input.press = { time: event.timeStamp, pointed: choice.pointed };
        if (input.touching && input.pointers.size === 1)
            input.holdTimer = setTimeout(() => inspect(hexOf(event)), holdMilliseconds);
    });
    canvas.addEventListener("pointermove", drag);
    for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
        canvas.addEventListener(type, event => {
            const pressed = input.pointers.delete(event.pointerId);
            live.closeBox(event.shiftKey);
            // Not by the timer, which on a busy page goes off before a quick tap's end is heard of.
            input.strayed ||= input.touching && event.timeStamp - input.press.time >= holdMilliseconds;
            clearTimeout(input.holdTimer);
            // No click follows a tap that comes soon after a quick drag.
            if (pressed && type === "pointerup" && input.boxing && !input.strayed && !choice.pinning)
                live.tap(camera.pointAt(pixelOf(event)), event.shiftKey);
        });
    }
    canvas.addEventListener("pointerleave", event => event.pointerType === "mouse" && leaveBoard());
    canvas.addEventListener("click", event => {
        const [hex, { pointed }] = [hexOf(event), input.press];
        if (!input.strayed && (!input.boxing || choice.pinning))
            choice.tap(hex, !input.touching || (!!pointed?.held && sameHex(pointed.hex, hex)));
    });
    canvas.addEventListener("contextmenu", event => {
        event.preventDefault();
        input.strayed = true;
        if (input.touching || !live.commands())
            inspect(hexOf(event));
    });
    canvas.addEventListener("wheel", event => {
        event.preventDefault();
        camera.zoom(Math.exp(-event.deltaY * (event.deltaMode ? 0.05 : event.ctrlKey ? 0.01 : 0.0015)), pixelOf(event));
    }, { passive: false });

    const clicks = {
        "zoom-in": () => camera.zoom(1.4), "zoom-out": () => camera.zoom(1 / 1.4), "zoom-fit": fitBoard, undo: () => game.undo(),
        back: () => choice.letGo(),
        goal: openRules, "open-rules": openRules, "open-note": openNote, "open-menu": openMenu, "open-end": () => openEnd(),
    };
    for (const [id, run] of Object.entries(clicks))
        byId(id).addEventListener("click", run);
}
