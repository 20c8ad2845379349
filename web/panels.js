"use strict";
// All that stands round the board: the seats, the turn's buttons, the facts of a hex, and the log.

/** @typedef {View["seats"][number]} Seat */

/** @param {number} number */
function seatOf(number) {
    return game.view.seats.find(seat => seat.seat === number);
}

/**
 * That of its pieces.
 * @param {number} number
 */
function colorOfSeat(number) {
    const role = seatOf(number)?.role;
    return role === "red" || role === "blue" ? colors[role] : seatColor(number);
}

/** @param {number} number */
function seatDisc(number) {
    const disc = make("span", "disc", String(number));
    disc.style.background = colorOfSeat(number);
    disc.style.color = inkOn(colorOfSeat(number));
    return disc;
}

/** @param {number} number */
function playerName(number) {
    const seat = seatOf(number);
    return seat?.name || (seat?.bot ? say("bot", number) : say("seat", number));
}

/** @param {string | undefined} title */
function cardTitled(title) {
    const { cards } = game.about;
    return title && Object.keys(cards).find(id => cards[id].title === title);
}

/** @param {string | undefined} id */
function cardArt(id) {
    const url = game.kit.cards[id ?? ""];
    return typeof url === "string" && Object.assign(make("img", "art"), { src: url, alt: "" });
}

/**
 * With `offer`, it is that which heads it.
 * @param {string | undefined} id @param {Offer} [offer]
 */
function cardFace(id, offer) {
    const card = game.about.cards[id ?? ""];
    const aside = offer ? offer.cost : card?.kind;
    const heading = make("h3", "", offer?.title ?? card?.title, !!aside && make("span", offer ? "cost" : "kind", aside));
    return make("div", "card", make("div", "top", cardArt(id), make("div", "", heading, paragraph(card?.facts, "figures"))),
                ...[offer?.help, ...card?.text ?? []].map(text => paragraph(text)));
}

/** @param {Entry} entry */
function entryLine({ title, text }, tag = /** @type {"p" | "li"} */ ("p")) {
    return make(tag, "", !!title && make("b", "", title, /[.:!?]$/.test(title) ? " " : ": "), text);
}

/**
 * A line of the goal, in which what comes before a colon stands out.
 * @param {string} line
 */
function goalLine(line) {
    const [, title = "", text = line] = line.match(/^([^:]{1,40}:) (.*)$/s) ?? [];
    return entryLine({ title, text });
}

function showHeader() {
    const { view, about } = game;
    const mine = !!view.offers;
    fill(byId("me"), view.seat > 0 && seatDisc(view.seat));
    fill(byId("status"), view.status);
    byId("open-note").hidden = !view.seat;
    document.title = `${mine ? "● " + say("yourTurn") : view.outcome?.text ?? waitingText()} · ${about.title}`;
}

function showObjectives() {
    const gauge = (/** @type {Objective["gauges"][number]} */ { text, seats = [], percent = 0 }) => {
        const bar = make("span", "gauge", ...seats.map(seatDisc), text);
        bar.style.setProperty("--share", `${percent}%`);
        if (seats.length)
            bar.style.setProperty("--fill", colorOfSeat(seats[0]) + "4d");
        return bar;
    };
    fill(byId("goal"), ...game.view.objectives.flatMap(({ kind, heading, text, gauges }) =>
        [make("b", kind, heading), make("span", kind, !!text && make("span", "words", text), ...gauges.map(gauge))]));
}

function waitingText() {
    const { turn, seat } = game.view;
    const names = turn.map(playerName).join(", ");
    return turn.length && !game.about.ticksASecond ? say(seat ? "waitingFor" : "toAct", names) : game.view.status;
}

let seatsShown = "";

function showSeats() {
    const { seats, seat: own } = game.view;
    const turn = game.about.ticksASecond ? [] : game.view.turn;
    const state = JSON.stringify([seats, turn, own]);
    if (state === seatsShown)
        return;
    seatsShown = state;
    fill(byId("seats"), ...seats.map(seat => {
        const health = make("span", "health");
        health.style.setProperty("--share", `${100 * (seat.hp ?? 0) / (seat.maxHp || 1)}%`);
        const row = button("seat", () => openSeat(seat.seat), seatDisc(seat.seat), make("span", "lines",
            make("span", "", make("b", "", seat.seat === own ? say("you") : playerName(seat.seat)),
                 seat.title !== say("seat", seat.seat) && !!seat.title && ` · ${seat.title}`),
            make("span", "figures", seat.figures),
            !!seat.maxHp && health));
        row.style.setProperty("--seat", colorOfSeat(seat.seat));
        row.classList.toggle("acting", turn.includes(seat.seat));
        row.classList.toggle("brief", seats.length > 2 && seat.seat !== own);
        row.classList.toggle("out", !!seat.out);
        return row;
    }));
}

/**
 * It tells what it does before it does it: to a mouse that points, and to a finger's first tap.
 * @param {Offer} offer
 */
function offerButton(offer) {
    const explained = !!(offer.help || offer.card);
    const element = button("", () => {
        if (!explained || !input.touching || choice.pointed?.offer === offer)
            return game.act(offer);
        allowDoubleTap();
        choice.pointAway(offer, true);
    }, offer.title, !!offer.cost && make("span", "cost", offer.cost));
    for (const type of explained ? ["pointerenter", "focus"] : [])
        element.addEventListener(type, () => input.touching || choice.pointAway(offer));
    return element;
}

function showBar() {
    const { offers, ability, halfway } = choice;
    byId("bar").classList.toggle("mine", !!offers);
    fill(byId("abilities"), ...(offers?.abilities ?? []).map((one, index) => {
        const [aim] = one.aims;
        const element = one.atOnce && aim ? offerButton({ ...aim, cost: aim.label }) : button("", () => choice.toggleAbility(index), one.title);
        element.className = aim ? "ability" : "ability spent";
        element.setAttribute("aria-pressed", String(one === ability));
        return element;
    }));
    const buttons = (offers?.offers ?? []).filter(offer => !offer.at);
    const ending = buttons.find(offer => offer.endsTurn);
    fill(byId("buttons"), ...buttons.filter(offer => offer !== ending).map(offerButton));
    byId("back").hidden = !(halfway || choice.pinning || (offers?.by && offers.choosable.length));
    Object.assign(fill(byId("end-turn"), ending?.title), { hidden: !ending, onclick: () => ending && game.act(ending) });
    showTurn();
}

/** What may change while a choice goes on. */
function showTurn() {
    const { view } = game;
    const { offers, ability, halfway } = choice;
    const aiming = ability?.aims.length ? say("aim", ability.title) : halfway && say("pickSecond");
    const realTime = !!game.about.ticksASecond;
    const prompt = realTime ? live.prompt() : offers ? aiming || offers.prompt : view.outcome?.text ?? waitingText();
    fill(byId("prompt"), choice.pinning ? say("notePick") : prompt);
    fill(byId("points"), (live.commands() ? live.offers : offers)?.points, " ", make("span", "timer"));
    Object.assign(byId("undo"), { hidden: realTime || !view.seat || !!view.outcome, disabled: !view.canUndo });
    byId("open-end").hidden = !view.outcome || !view.seat;
    if (realTime)
        live.showBar();
    showTimer();
}

let timerTick = 0;

function showTimer() {
    const seconds = Math.max(0, Math.ceil((game.deadline - performance.now()) / 1000));
    for (const timer of document.querySelectorAll(".timer"))
        timer.textContent = game.deadline ? say("secondsLeft", seconds) : "";
    clearTimeout(timerTick);
    if (game.deadline)
        timerTick = setTimeout(showTimer, 250);
}

function showFacts() {
    const { pointed, ability } = choice;
    const panel = byId("facts");
    panel.classList.toggle("open", !!ability || !!pointed?.held);
    if (!pointed && !ability) {
        const actor = game.view.board.tokens.find(token => token.active && token.card);
        const help = helpLines().map(text => paragraph(text, "hint"));
        return void fill(panel, ...live.commands() ? [...help, ...primerLines()] : [...primerLines(), ...help], !!actor && cardFace(actor.card));
    }

    const { hex, facts, held } = pointed ?? {};
    const offer = pointed?.offer ?? (ability?.aims.length === 1 ? ability.aims[0] : undefined);
    const close = button("close", () => (ability ? choice.letGo() : choice.pointAway()), "×");
    close.setAttribute("aria-label", say("close"));
    const run = () => (pointed?.offer && hex ? choice.tap(hex, true) : offer && game.act(offer));
    const [heading, ...lines] = facts?.lines ?? [];
    const cards = facts?.cards ?? [];
    const told = cards.flatMap(id => game.about.cards[id]?.text ?? []).join(" ");
    fill(panel, close,
        !!offer && !offer.menu && (held || !pointed) && button(offer.hostile ? "confirm danger" : "confirm primary", run, offer.title, !!offer.cost && make("span", "cost", offer.cost)),
        !!offer && !!hex && !held && make("p", "would", offer.menu ? say("opensMenu") : offer.title, !offer.menu && !!offer.cost && make("span", "cost", offer.cost)),
        !!offer?.risky && paragraph(say("risky"), "warning"),
        !!ability && make("div", "", make("h3", "", ability.title), paragraph(ability.whyNot, "warning"), paragraph(ability.text), paragraph(ability.terms, "figures")),
        !!offer && !hex && !ability && cardFace(offer.card, offer),
        !!heading && make("h3", "", heading),
        !ability && !offer && !!held && paragraph(facts?.whyNot, "warning"),
        lines.length > 0 && make("div", "lines", ...lines.map(line => paragraph(line))),
        paragraph(facts?.intent?.text, "intent"),
        ...cards.map(id => cardFace(id)),
        ...(facts?.notes ?? []).filter(note => !told.includes(note.text)).map(note => entryLine(note)),
        ...game.view.notes.filter(note => sameHex(note.at, hex)).map(noteLine));
    panel.scrollTop = 0;
}

/** @param {Note} note */
function noteLine({ round, at, text }) {
    return entryLine({ title: "✎ " + (at ? say("timeAndHex", roundTitle(round), String(at)) : roundTitle(round)), text });
}

/** @param {number} round */
function roundTitle(round) {
    return game.about.ticksASecond ? `${Math.floor(round / 60)}:${String(round % 60).padStart(2, "0")}` : say("round", round);
}

function primerLines() {
    return game.about.primer.map(text => paragraph(text));
}

function helpLines() {
    if (live.commands())
        return [say(fingers.matches ? "helpLiveTap" : "helpLiveClick"), say("helpPause")];
    const playing = game.view.seat > 0 && !game.view.outcome;
    const [acting, reading] = fingers.matches ? [say("helpTap"), say("helpInspectTap")] : [say("helpClick"), say("helpInspectClick")];
    return playing ? [acting, reading] : [reading];
}

const log = {
    lines: /** @type {LogLine[]} */ ([]),
    /** The index of the first line since the player last acted. */
    fresh: 0,

    /**
     * Returns those that are new, or nothing if they do not carry on from the old.
     * @param {LogLine[]} latest
     */
    take(latest) {
        const [first] = latest;
        const last = this.lines[this.lines.length - 1];
        const carriesOn = !last || latest.some(line => line.index === last.index && line.text === last.text) || first?.index > last.index;
        const older = first ? this.lines.filter(line => line.index < first.index) : [];
        const joins = game.about.ticksASecond || older[older.length - 1]?.index === first?.index - 1;
        const added = latest.filter(line => !last || line.index > last.index);
        this.lines = [...joins ? older : [], ...latest];
        return carriesOn ? added : undefined;
    },

    next() {
        return (this.lines[this.lines.length - 1]?.index ?? -1) + 1;
    },

    async showEarlier() {
        const before = this.lines[0].index;
        const { status, json } = await wire.insist(`log?before=${before}`);
        if (status === 200 && this.lines[0]?.index === before)
            this.lines = [...json.log, ...this.lines];
        this.show();
    },

    /** The newest round is at the foot. The panel stays where it is for a player who reads further up. */
    show() {
        const panel = byId("log");
        const scrolled = panel.scrollTop; // from the foot
        // In real time the board shows the routine, which would leave no time to read the rest.
        const told = (/** @type {LogLine} */ line) => !(game.about.ticksASecond && line.routine);
        this.lines = this.lines.filter((line, i, all) => told(line) || i === all.length - 1);
        if (scrolled > -40)
            this.lines = this.lines.slice(-300);
        const rows = this.lines.filter(told).flatMap((line, i, all) => {
            const row = make("p", line.routine ? "routine" : "", line.text);
            row.classList.toggle("fresh", game.about.ticksASecond ? line.round > game.view.round - 5 : line.index >= this.fresh);
            row.style.setProperty("--seat", line.seat ? colorOfSeat(line.seat) : "var(--faint)");
            const { at } = line;
            const card = cardTitled(line.text.match(/[“„«](.+?)[”“»]/)?.[1]);
            if (card)
                Object.assign(row, { onclick: () => openCard(card) }).classList.add("quotes");
            else if (at)
                row.onclick = () => { camera.reveal([at]); choice.point(at, true); };
            return line.round > 0 && line.round !== all[i - 1]?.round ? [make("h3", "", roundTitle(line.round)), row] : [row];
        });
        fill(panel, make("div", "", !game.about.ticksASecond && this.lines[0]?.index > 0 && button("quiet", () => this.showEarlier(), say("earlier")), ...rows));
        panel.scrollTop = scrolled > -40 ? 0 : scrolled;
    },
};
