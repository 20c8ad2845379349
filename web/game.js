"use strict";
// Follows the game's views, and sends what the player does.

const game = {
    // These three are there before anything is shown.
    about: /** @type {About} */ ({}),
    kit: /** @type {Kit} */ ({}),
    view: /** @type {View} */ ({}),
    local: typeof hexwrightLocal === "undefined" ? undefined : hexwrightLocal,
    /** An action or an undo is on its way. */
    busy: false,
    /** Of the timer, by performance.now(); 0 without one. */
    deadline: 0,
    afterMotion: 0,

    async start() {
        if (this.local)
            wire.line = await this.local.open();
        else
            shelf.open(`hexwright ${location.pathname.replace(/\/$/, "")}`);
        const replies = await Promise.all(["about", "kit", "view"].map(path => wire.insist(path)));
        const refusal = replies.find(reply => reply.status !== 200);
        if (refusal)
            return void fill(byId("loading"), String(refusal.json.error));
        [this.about, this.kit] = replies.map(reply => reply.json);
        words = this.about.words;
        grid.open(this.about);
        await ground.open(this.about, this.kit);
        this.dress();
        this.show(replies[2].json);
        board.open();
        listen();
        if (this.about.ticksASecond)
            live.open();
        if (!shelf.things.welcomed && !this.view.outcome)
            openWelcome();
        outbox.send();
        this.follow();
    },

    /** Fills in what never changes. */
    dress() {
        const { title, language } = this.about;
        document.documentElement.lang = language.replace("_", "-");
        for (const element of document.querySelectorAll("[data-word]"))
            element.textContent = say(element.getAttribute("data-word") ?? "");
        for (const element of document.querySelectorAll("[data-label]")) {
            for (const attribute of ["aria-label", ...element.tagName === "BUTTON" ? ["title"] : []])
                element.setAttribute(attribute, say(element.getAttribute("data-label") ?? ""));
        }
        fill(byId("title"), title);
        byId("loading").hidden = true;
        byId("game").hidden = false;
    },

    async follow() {
        for (let lost = false; ;) {
            const [{ version }, asked] = [this.view, performance.now()];
            // A host that has started again is believed whatever its version.
            /** @type {string} */
            const path = lost ? "view" : `view?after=${version}`;
            const reply = await wire.attempt(path);
            const came = reply?.status === 200;
            if (came && (lost || reply.json.version > this.view.version))
                this.show(reply.json);
            if (!came || (!lost && reply.json.version === version && performance.now() - asked < 1000))
                await (reply ? pause(1000) : wire.rest());
            lost = !came;
        }
    },

    /** @param {View} view */
    show(view) {
        const old = this.view;
        this.view = view;
        this.deadline = view.secondsLeft === undefined ? 0 : performance.now() + 1000 * view.secondsLeft;
        ground.changed = tilesOf(view.board.tiles);
        const newcomer = view.seat !== old.seat;
        if (newcomer)
            this.seatPlayer(old.seat !== undefined);
        const lines = log.take(view.log);
        const realTime = !!this.about.ticksASecond;
        const stepped = !realTime && (view.step !== old.step || !view.offers !== !old.offers);
        const moved = newcomer || stepped || !view.outcome !== !old.outcome;
        if (realTime) {
            live.follow(old, newcomer ? [] : lines ?? []);
        } else if (newcomer || !lines) {
            log.fresh = (view.log.filter(line => view.seat && line.seat === view.seat).pop()?.index ?? -1) + 1;
            motion.settle(view.board.tokens, view.log.filter(line => line.index >= log.fresh && line.round >= view.round - 1));
        } else if (moved || lines.length) {
            motion.follow(view.board.tokens, lines);
            camera.watch(lines.flatMap(line => (line.cue && line.at && line.seat !== view.seat ? [line.at] : [])));
        }
        showHeader();
        showObjectives();
        showSeats();
        log.show();
        showTurn();
        if (String(view.board.tiles) === String(old.board?.tiles))
            board.requestFrame();
        else
            board.repaint();
        if (moved)
            this.beginStep(newcomer || !old.outcome);
    },

    /**
     * Where people share a device, nothing of one's stays for the next.
     * @param {boolean} takesOver
     */
    seatPlayer(takesOver) {
        log.lines = [];
        choice.pointed = choice.kept = undefined;
        if (!takesOver)
            return;
        shelf.things = { outbox: shelf.things.outbox };
        sheet.close();
    },

    /** @param {boolean} mayEnd */
    beginStep(mayEnd) {
        if (sheetShows("offers"))
            sheet.close();
        const { hex, held } = choice.pointed ?? {};
        choice.pointed = undefined;
        choice.begin(this.view.offers);
        if (hex)
            choice.point(hex, !!held);
        clearTimeout(this.afterMotion);
        const ends = !!this.view.outcome && mayEnd;
        const linger = motion.end > performance.now() ? (ends ? 900 : camera.fitted ? 500 : 0) : 0;
        this.afterMotion = setTimeout(() => {
            if (ends && !sheetShows("note"))
                openEnd();
            else if (!sheet.open)
                choice.reveal();
        }, motion.end + linger - performance.now());
    },

    /**
     * False if it was refused. A call that names its step acts once, however often it is sent.
     * @param {string} path @param {object} body
     */
    async post(path, body) {
        let reply = await wire.insist(path, body);
        const accepted = reply.status === 200;
        if (!accepted && reply.status !== 409)
            toast(String(reply.json.error));
        if (!accepted)
            reply = await wire.insist("view");
        if (reply.status === 200 && reply.json.version > this.view.version)
            this.show(reply.json);
        return accepted;
    },

    /** @param {string} path @param {object} body */
    async move(path, body) {
        if (this.busy)
            return false;
        this.busy = true;
        toast("");
        log.fresh = log.next();
        motion.settle(this.view.board.tokens);
        choice.pointAway();
        const accepted = await this.post(path, { step: this.view.step, ...body });
        this.busy = false;
        return accepted;
    },

    /** @param {Offer} offer */
    async act(offer) {
        const [action, ...then] = offer.actions;
        const by = choice.offers?.by;
        const accepted = await this.move("act", { action, then });
        const goal = offer.route?.[offer.route.length - 1];
        if (accepted && then.length && this.view.offers && !this.view.board.tokens.some(token => isUnit(token) && sameHex(token.at, goal)))
            toast(say("walkStopped"));
        // What a button has changed stays chosen for the next.
        if (accepted && by && !offer.at && !offer.endsTurn && !choice.offers?.by && choice.canChoose(by))
            choice.choose(by);
    },

    undo() {
        if (this.view.canUndo)
            this.move("undo", {});
    },
};

/** Notes and answers wait here, and on the shelf, until the game has them. */
const outbox = {
    sending: false,

    /** @returns {{path: string, body: any}[]} */
    all() {
        return shelf.things.outbox ?? [];
    },

    /** @param {string} path */
    waiting(path) {
        return this.all().filter(letter => letter.path === path).map(letter => letter.body);
    },

    /** @param {string} path @param {object} body */
    add(path, body) {
        shelf.put("outbox", [...this.all(), { path, body }]);
        this.send();
    },

    async send() {
        if (this.sending)
            return;
        this.sending = true;
        while (this.all().length) {
            const [{ path, body }] = this.all();
            const reply = await this.deliver(path, body);
            shelf.put("outbox", this.all().slice(1));
            if (reply.status === 200 && reply.json.version > game.view.version)
                game.show(reply.json);
            if (reply.status !== 200 && path === "note")
                shelf.put("note", body.text);
            toast(reply.status !== 200 ? String(reply.json.error) : path === "note" ? say("noteSaved") : "");
            if (sheetShows("end"))
                openEnd();
        }
        this.sending = false;
    },

    /** @param {string} path @param {any} body */
    async deliver(path, body) {
        const isIt = (/** @type {Note} */ note) => note.text === body.text && note.round === body.round && String(note.at) === String(body.at);
        // A note may have arrived although its answer did not.
        for (let seen = { status: 200, json: game.view }; ; seen = await wire.insist("view")) {
            const reply = path === "note" && seen.json.notes?.some(isIt) ? seen : await wire.attempt(path, body);
            if (reply)
                return reply;
            if (path === "note")
                toast(say("sendsLater"));
            await wire.rest();
        }
    },
};

game.start();
