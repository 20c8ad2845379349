"use strict";
// What just happened: tokens follow the log one line after another, and its traces stay until the player acts.

/** @typedef {{line: LogLine, start: number, end: number}} Beat */
/**
 * A token looks so from `since` on. With `from`, it slides here until `arrives`, and passes any `via` at half time. `token` is missing once it has gone.
 * @typedef {{token?: Token, since: number, at: Hex, from?: Hex, via?: Hex, arrives?: number}} Pose
 */

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {Token} token */
function tokenKey(token) {
    return isUnit(token) ? `${token.kind} ${token.seat} ${token.id}` : `${token.kind} ${token.at} ${token.id}`;
}

/**
 * With fractions, while it slides.
 * @param {Pose} pose @param {number} now @returns {Hex}
 */
function hexOfPose({ at, since, from = at, via = partWay(from, at, 0.5), arrives = 0 }, now) {
    const halves = now < arrives ? 2 * (now - since) / (arrives - since) : 2;
    return halves < 1 ? partWay(from, via, halves) : halves < 2 ? partWay(via, at, halves - 1) : at;
}

/** @param {Hex} from @param {Hex} to @param {number} share @returns {Hex} */
function partWay(from, to, share) {
    return [from[0] + share * (to[0] - from[0]), from[1] + share * (to[1] - from[1])];
}

const motion = {
    poses: /** @type {Map<string, Pose[]>} */ (new Map()),
    beats: /** @type {Beat[]} */ ([]),
    /** When the last of them is over. */
    end: 0,

    /**
     * Shows the tokens as they are, with only the traces of `lines`.
     * @param {Token[]} tokens @param {LogLine[]} lines
     */
    settle(tokens, lines = []) {
        this.poses = new Map(tokens.map(token => [tokenKey(token), [{ token, since: 0, at: token.at }]]));
        this.beats = lines.map(line => ({ line, start: -Infinity, end: -Infinity }));
        this.end = 0;
    },

    /**
     * Leads on to `tokens`, by the log's new lines.
     * @param {Token[]} tokens @param {LogLine[]} lines
     */
    follow(tokens, lines) {
        const now = performance.now();
        const start = Math.max(now, this.end);
        const cued = lines.filter(line => line.cue && line.at);
        // However much happens, it takes only seconds.
        const beatLength = stillness.matches ? 0 : Math.min(Math.max((2600 - (start - now)) / Math.max(cued.length, 1), 15), 190);
        const beats = cued.map((line, i) => ({ line, start: start + i * beatLength, end: start + (i + 1) * beatLength }));
        this.beats = [...this.beats, ...beats].slice(-200);
        this.end = start + beats.length * beatLength;

        const present = new Map(tokens.map(token => [tokenKey(token), token]));
        for (const key of new Set([...this.poses.keys(), ...present.keys()])) {
            const poses = (this.poses.get(key) ?? []).filter((_, i, all) => !(all[i + 1]?.since <= now));
            addPoses(poses, present.get(key), beats, start, beatLength);
            if (poses.some(pose => pose.token))
                this.poses.set(key, poses);
            else
                this.poses.delete(key);
        }
    },

    /**
     * In real time all go at once, from where they are seen. A step takes two ticks, so that those who step only in
     * every other tick do not halt between.
     * @param {Token[]} tokens @param {LogLine[]} lines @param {number} length Of a tick, in milliseconds
     */
    glide(tokens, lines, length) {
        const now = performance.now();
        const arrives = stillness.matches ? now : now + 2 * length;
        this.poses = new Map(tokens.map(token => {
            const [old] = this.poses.get(tokenKey(token)) ?? [];
            if (old && !sameHex(old.at, token.at)) {
                this.end = arrives;
                return [tokenKey(token), [{ token, since: now, at: token.at, from: hexOfPose(old, now), via: partWay(old.at, token.at, 0.5), arrives }]];
            }
            return [tokenKey(token), [{ ...old ?? { since: 0, at: token.at }, token }]];
        }));
        const cued = lines.filter(line => line.cue && line.at).map(line => ({ line, start: now, end: now }));
        this.beats = [...this.beats.filter(beat => now - beat.start < length / 2), ...cued];
        if (cued.length)
            this.end = arrives;
    },

    /** Of a game in real time, each where it is seen. */
    units() {
        const now = performance.now();
        return [...this.poses.values()].flatMap(([pose]) =>
            (pose.token && isUnit(pose.token) ? [{ token: pose.token, ...grid.centreOf(hexOfPose(pose, now)) }] : []));
    },

    /** @param {number} now @param {(token: Token) => void} paint */
    paintTokens(now, paint) {
        /** @type {Map<string, Token[]>} */
        const stacks = new Map();
        const shown = [...this.poses.values()].flatMap(poses => {
            const pose = poses.filter(({ since }) => since <= now).pop();
            return pose?.token && holds(board.shown, grid.centreOf(pose.at), 3) ? [{ ...pose, token: pose.token }] : [];
        }).sort((a, b) => tokenKinds.indexOf(a.token.kind) - tokenKinds.indexOf(b.token.kind));
        for (const { at, token } of shown)
            stacks.set(String(at), [...stacks.get(String(at)) ?? [], token]);
        for (const pose of shown) {
            const centre = grid.centreOf(hexOfPose(pose, now));
            const { x, y, size } = placeInStack(stacks.get(String(pose.at)) ?? [], pose.token);
            const rise = size * towerRise * (pose.token.lift ?? 0) / 180;
            paintAt({ x: x + centre.x, y: y + centre.y - rise }, () => paint(pose.token), size);
        }
    },

    /**
     * Under the tokens.
     * @param {number} now
     */
    paintTraces(now) {
        for (const { line: { cue, at, from, seat }, end } of this.beats) {
            if (!at || now < end)
                continue;
            if (cue === "walk" && from) {
                traceLine([from, at].map(hex => grid.centreOf(hex)));
                stroke("#ffffff88", 0.2);
                stroke(seatColor(seat), 0.12, [0, 0.22]);
            } else if (cue === "spawn" || cue === "change") {
                paintOn(at, () => { traceCell(0.9); stroke("#1c202866", 0.15); stroke(colors.gold, 0.09); });
            }
        }
    },

    /**
     * Over the tokens: blows, and what they did to each hex in all.
     * @param {number} now
     */
    paintBlows(now) {
        /** @type {Map<string, {at: Hex, gain: number, killed: boolean, start: number}>} */
        const sums = new Map();
        for (const { line: { cue, at, from, amount = 0 }, start } of this.beats) {
            if (!at || now < start)
                continue;
            if ((cue === "strike" || cue === "ability") && from && !sameHex(from, at)) {
                const [a, b] = [from, at].map(hex => grid.centreOf(hex));
                const share = 0.55 / Math.hypot(b.x - a.x, b.y - a.y);
                paintArrow([{ x: a.x + share * (b.x - a.x), y: a.y + share * (b.y - a.y) }, b], cue === "strike" ? colors.hostile : colors.planned, 0.08);
            }
            if ((cue === "ability" || cue === "harm" || cue === "kill") && now - start < 400 && !stillness.matches) {
                paintOn(at, () => {
                    pen.globalAlpha = 1 - (now - start) / 400;
                    traceDisc(0, 0, 0.6 + (now - start) / 600);
                    stroke(cue === "ability" ? colors.planned : colors.hostile, 0.2);
                });
            }
            if (cue === "harm" || cue === "heal" || cue === "kill") {
                const { gain = 0, killed = false } = sums.get(String(at)) ?? {};
                const change = { harm: -amount, heal: amount, kill: 0 }[cue];
                sums.set(String(at), { at, gain: gain + change, killed: killed || cue === "kill", start });
            }
        }
        for (const { at, gain, killed, start } of sums.values()) {
            const text = [gain ? `${gain > 0 ? "+" : "−"}${Math.abs(gain)}` : "", killed ? "†" : ""].join(" ").trim();
            const swell = stillness.matches ? 1 : 1 + 0.6 * Math.max(0, 1 - (now - start) / 400);
            if (text)
                paintOn(at, () => paintBadge(text, 0.42, -0.62, swell * Math.max(0.52, 12 / camera.scale), gain > 0 ? colors.healthy : colors.hostile));
        }
    },
};

/**
 * Walks a token along the beats that begin where it stands, and gives it its new look once the last has touched it.
 * @param {Pose[]} poses @param {Token | undefined} token @param {Beat[]} beats @param {number} start @param {number} beatLength
 */
function addPoses(poses, token, beats, start, beatLength) {
    const last = poses[poses.length - 1];
    const old = last?.token;
    let at = old ? last.at : token?.at;
    if (!at)
        return;
    let since = start;
    const walks = !!old && isUnit(old) && !sameHex(at, token?.at);
    for (const beat of beats) {
        const { cue, from, at: to } = beat.line;
        if (walks && to && cue === "walk" && sameHex(from, at) && !sameHex(at, token?.at)) {
            poses.push({ token: old, since: beat.start, at: to, from, arrives: beat.end });
            [at, since] = [to, beat.end];
        } else if (sameHex(to, at) && (old ? cue !== "strike" : cue === "spawn")) {
            since = beat.start;
        }
    }
    poses.push({ token, since, at: token?.at ?? at, from: at, arrives: since + beatLength });
}
