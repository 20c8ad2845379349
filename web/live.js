"use strict";
// A game in real time. The page ends its seat's part of each tick by its own clock, so the game waits while it pauses.

const live = {
    paused: true,
    /** Times the usual pace. */
    speed: 1,
    /** The latest that a view had. */
    offers: /** @type {LiveOffers} */ ({ prompt: "", points: "", troops: [], buttons: [] }),
    selected: /** @type {Set<number>} */ (new Set()),
    /** Not sent yet. */
    orders: /** @type {LiveOrder[]} */ ([]),
    /** While one is being dragged. */
    box: /** @type {{from: Point, to: Point} | undefined} */ (undefined),
    /** Of the last order. */
    target: { at: /** @type {Hex} */ ([0, 0]), hostile: false, since: -Infinity },
    sending: false,
    timer: 0,
    // By performance.now().
    due: 0,
    lastStep: 0,

    commands() {
        return !!game.about.ticksASecond && game.view.seat > 0 && !game.view.outcome;
    },

    /** So does one who watches bots in a single file. */
    setsPace() {
        return this.commands() || (!!game.about.ticksASecond && !!game.local && !game.view.outcome);
    },

    /**
     * It keeps to its beat, but does not race to make up for a wait.
     * @param {number} length
     */
    putOff(length) {
        const now = performance.now();
        this.due = (now - this.due < length / 2 ? this.due : now) + length;
    },

    /**
     * Where no person plays, it comes between one bot's part of a tick and the next.
     * @param {number} bots
     */
    async holdBot(bots) {
        this.putOff(this.tickLength() / bots);
        await pause(this.due - performance.now());
        while (this.paused)
            await pause(100);
    },

    tickLength() {
        return 1000 / (this.speed * (game.about.ticksASecond ?? 1));
    },

    open() {
        byId("game").classList.add("real-time");
        byId("status").removeAttribute("aria-live");
        const clicks = {
            pause: () => this.pause(!this.paused), slower: () => this.changeSpeed(0.5), faster: () => this.changeSpeed(2),
            "select-all": () => this.select(this.offers.troops), "stop-units": () => this.stop(),
        };
        for (const [id, run] of Object.entries(clicks))
            byId(id).addEventListener("click", run);
        document.addEventListener("visibilitychange", () => document.hidden && this.pause(true));
        setInterval(() => this.lookIn(), 1000);
    },

    /** While the game stands still, people tell by these calls that the other is still there. */
    async lookIn() {
        if (!this.commands() || document.hidden || !this.stalled() || !this.others().length)
            return;
        const reply = await wire.attempt("view");
        if (reply?.status === 200 && reply.json.version >= game.view.version)
            game.show(reply.json);
    },

    others() {
        return game.view.seats.filter(seat => !seat.bot && seat.seat !== game.view.seat);
    },

    stalled() {
        return performance.now() - this.lastStep > 4400 / (game.about.ticksASecond ?? 1);
    },

    /** @param {View} old @param {LogLine[]} lines Those that are new */
    follow(old, lines) {
        const { view } = game;
        this.offers = view.live ?? this.offers;
        const alive = new Set(view.board.tokens.filter(isUnit).map(token => token.id));
        this.selected = new Set([...this.selected].filter(id => alive.has(id) && this.commands()));
        motion.glide(view.board.tokens, lines, this.tickLength());
        if (view.step !== old.step) {
            this.lastStep = performance.now();
            choice.known.clear();
            if (choice.pointed?.hex)
                choice.point(choice.pointed.hex, choice.pointed.held);
        }
        this.send();
    },

    /** Orders go as soon as the seat is to act, and the tick ends when it is due. */
    async send() {
        clearTimeout(this.timer);
        if (this.sending || !game.view.live)
            return;
        if (!this.paused && document.querySelector("dialog[open]"))
            return this.pause(true);
        const now = performance.now();
        const end = !this.paused && now >= this.due;
        if (!end && !this.orders.length) {
            if (!this.paused)
                this.timer = setTimeout(() => this.send(), Math.ceil(this.due - now));
            return;
        }
        if (end)
            this.putOff(this.tickLength());
        this.sending = true;
        await game.post("orders", { step: game.view.step, orders: this.orders.splice(0), end });
        this.sending = false;
        this.send();
    },

    /** @param {boolean} paused */
    pause(paused) {
        this.paused = paused;
        showTurn();
        this.send();
    },

    /** @param {number} factor */
    changeSpeed(factor) {
        this.speed = Math.min(Math.max(this.speed * factor, 0.25), 16);
        showTurn();
    },

    /** @param {Iterable<number>} units */
    select(units) {
        this.selected = new Set(units);
        showTurn();
        board.requestFrame();
    },

    /** @param {LiveOrder} order */
    give(order) {
        for (const earlier of this.orders)
            earlier.units &&= earlier.units.filter(id => !order.units?.includes(id));
        this.orders = [...this.orders.filter(({ action, units }) => action || units?.length), order];
        board.requestFrame();
        this.send();
    },

    stop() {
        this.give({ units: [...this.selected] });
    },

    /** @param {number} index */
    press(index) {
        const offer = this.offers.buttons[index];
        if (offer?.whyNot)
            toast(offer.whyNot);
        else if (offer)
            this.give({ action: offer.actions[0] });
    },

    /**
     * Where it is seen, which may be between two cells.
     * @param {Point} point
     */
    unitNear(point) {
        const reach = Math.max(0.6 * pitch, input.touching && !this.selected.size ? 22 / camera.scale : 0);
        return motion.units().map(({ token, x, y }) => ({ token, gap: Math.hypot(x - point.x, y - point.y) }))
            .filter(({ gap }) => gap < reach).sort((a, b) => a.gap - b.gap)[0]?.token;
    },

    /** @param {Point} point @param {boolean} adds */
    tap(point, adds) {
        const unit = this.unitNear(point);
        if (unit?.seat !== game.view.seat)
            return this.sendTo(point);
        const { troops } = this.offers;
        const others = [...this.selected].filter(id => adds && id !== unit.id && troops.includes(id) && troops.includes(unit.id));
        const drops = this.selected.has(unit.id) && (adds || (input.touching && this.selected.size === 1));
        this.select(drops ? others : [...others, unit.id]);
    },

    /**
     * With nothing selected, it tells what is there.
     * @param {Point} point
     */
    sendTo(point) {
        const unit = this.unitNear(point);
        const at = unit?.at ?? grid.hexAt(point);
        if (!this.selected.size || !ground.tileAt(at))
            return inspect(at);
        this.target = { at, hostile: !!unit && unit.seat !== game.view.seat, since: performance.now() };
        this.give({ units: [...this.selected], at });
    },

    /** @param {boolean} adds */
    closeBox(adds) {
        if (!this.box)
            return;
        const { from, to } = this.box;
        const box = { left: Math.min(from.x, to.x), top: Math.min(from.y, to.y), right: Math.max(from.x, to.x), bottom: Math.max(from.y, to.y) };
        this.box = undefined;
        const inside = motion.units().filter(unit => holds(box, unit, 0.3 * pitch)).map(unit => unit.token.id);
        this.select(this.offers.troops.filter(id => inside.includes(id) || (adds && this.selected.has(id))));
    },

    /** @param {KeyboardEvent} event @returns {(() => unknown) | undefined} */
    commandOf({ key, ctrlKey, metaKey, altKey, repeat, shiftKey, target }) {
        const cursor = choice.pointed?.hex;
        if (altKey || ((ctrlKey || metaKey) && key !== "a"))
            return undefined;
        const pace = { " ": () => repeat || this.pause(!this.paused), ",": () => this.changeSpeed(0.5), ".": () => this.changeSpeed(2) }[key];
        if (pace || !this.commands())
            return pace;
        if (/^[1-9]$/.test(key))
            return () => this.press(Number(key) - 1);
        if (key === "Enter" && cursor && !choice.pinning && !(target instanceof HTMLButtonElement))
            return () => this.tap(grid.centreOf(cursor), shiftKey);
        return {
            a: () => this.select(this.offers.troops), s: () => this.stop(), Escape: () => { this.select([]); choice.letGo(); },
        }[key];
    },

    prompt() {
        const { live: toAct, outcome } = game.view;
        if (!this.commands())
            return outcome?.text ?? say("watching");
        const late = this.stalled() && this.others().find(other => !other.ready);
        if (late && (late.away || !toAct))
            return say(late.away ? "isAway" : "hasPaused", playerName(late.seat));
        const waiting = this.others().find(other => other.ready);
        if (this.paused && waiting)
            return say("waitsForYou", playerName(waiting.seat));
        const next = this.selected.size ? say("selected", this.selected.size) : say("selectUnits");
        return this.paused ? say("paused", next) : next;
    },

    /** Its buttons are never made anew, which would lose a click. */
    showBar() {
        byId("live").hidden = !this.setsPace();
        for (const id of ["live-buttons", "live-units"])
            byId(id).hidden = !this.commands();
        fill(byId("advice"), this.commands() && this.offers.prompt);
        byId("bar").classList.toggle("mine", this.commands() && this.paused);
        fill(byId("pace"), `${this.speed.toLocaleString(document.documentElement.lang)}×`);
        setText(byId("pause"), say(this.paused ? "goOn" : "pause"));
        Object.assign(byId("stop-units"), { disabled: !this.selected.size });
        const row = byId("live-buttons");
        this.offers.buttons.forEach((offer, index) => {
            const element = row.children[index] ?? row.appendChild(this.makeButton(index));
            setText(element.children[0], offer.title);
            setText(element.children[1], offer.label ?? "");
            element.setAttribute("aria-disabled", String(!!offer.whyNot));
        });
        while (row.children.length > this.offers.buttons.length)
            row.lastChild?.remove();
    },

    /** @param {number} index */
    makeButton(index) {
        const element = button("", () => this.press(index), make("span", ""), make("span", "cost"));
        element.addEventListener("pointerenter", event => event.pointerType === "mouse" && choice.pointAway({ ...this.offers.buttons[index], card: undefined }));
        return element;
    },

    /**
     * Under the tokens.
     * @param {number} now
     */
    paint(now) {
        for (const unit of motion.units()) {
            const at = this.orders.find(order => order.units?.includes(unit.token.id))?.at;
            if (at)
                paintArrow([unit, grid.centreOf(at)], colors.planned, 0.08);
            if (this.selected.has(unit.token.id))
                paintAt(unit, () => { traceDisc(0, 0, camera.scale < 15 ? 1.15 : 0.9); flood(colors.white); stroke(colors.ink, 0.12); });
        }
        const { at, hostile, since } = this.target;
        if (now - since < 700) {
            paintOn(at, () => { traceDisc(0, 0, 1.7 - (now - since) / 700); stroke(hostile ? colors.hostile : colors.planned, 0.25); });
            board.requestFrame();
        }
        if (this.box) {
            const { from, to } = this.box;
            traceLine([from, { x: to.x, y: from.y }, to, { x: from.x, y: to.y }, from]);
            flood("#ffffff30");
            stroke(colors.ink, 3 / camera.scale);
            stroke(colors.white, 1.5 / camera.scale);
        }
    },
};
