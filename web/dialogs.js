"use strict";
// What opens over the game. There is one of them at a time.

const sheet = document.body.appendChild(make("dialog", ""));
sheet.id = "sheet";
// A form that has been typed in keeps its draft, so a tap beside it may close it too.
sheet.addEventListener("pointerdown", event => { sheet.dataset.pressed = String(event.target === sheet); });
sheet.addEventListener("click", event => event.target === sheet && sheet.dataset.pressed === "true" && sheet.close());

/** @param {string} name @param {string} title @param {Child[]} body @param {Child[]} buttons */
function openSheet(name, title, body, buttons = []) {
    const close = button("close", () => sheet.close(), "×");
    close.setAttribute("aria-label", say("close"));
    const content = Object.assign(make("div", "content", ...body), { tabIndex: -1 });
    sheet.className = name;
    sheet.setAttribute("aria-label", title);
    fill(sheet, make("header", "", make("h2", "", title), close), content, buttons.length > 0 && make("footer", "", ...buttons));
    if (!sheet.open)
        sheet.showModal();
    content.focus();
}

/** @param {string} name */
function sheetShows(name) {
    return sheet.open && sheet.className === name;
}

/**
 * What is typed outlasts the dialog and a reload.
 * @param {string} draft @param {number} maxLength
 */
function draftField(draft, maxLength, text = "") {
    const field = Object.assign(make("textarea", ""), { rows: 3, maxLength, value: shelf.things[draft] ?? text });
    field.addEventListener("input", () => shelf.put(draft, field.value));
    return field;
}

/** @param {number} most Lines of the goal that are not folded away */
function goalLines(most = Infinity) {
    const { briefing, goal } = game.about;
    const lines = goal.map(goalLine);
    const more = lines.length > most + 1 && fold(say("moreGoal"), () => lines.slice(most));
    return [paragraph(briefing, "briefing"), goal.length > 0 && make("div", "goal", ...more ? lines.slice(0, most) : lines, more)];
}

function openWelcome() {
    const { view, about } = game;
    const own = seatOf(view.seat);
    const name = Object.assign(make("input", ""), { value: own?.name ?? "", maxLength: about.limits.name, autocomplete: "nickname" });
    const begin = button("primary", () => sheet.close(), say(own ? "play" : "watch"));
    name.addEventListener("keydown", event => {
        if (event.key === "Enter") {
            event.preventDefault();
            sheet.close();
        }
    });
    sheet.addEventListener("close", () => {
        shelf.put("welcomed", true);
        if (own && name.value.trim() !== (own.name ?? "") && game.view.seat === own.seat)
            game.post("name", { name: name.value.trim() });
        choice.reveal();
    }, { once: true });
    const plays = own?.title && own.title !== say("seat", own.seat) ? ` · ${own.title}` : "";
    openSheet("welcome", about.title, [
        own ? make("p", "who", seatDisc(own.seat), make("b", "", say("youAre", own.seat), plays)) : paragraph(say("watching"), "who"),
        ...goalLines(1),
        ...primerLines(),
        ...helpLines().map(text => paragraph(text)),
        !!own && make("label", "", say("yourName"), name),
        !!own && paragraph(about.recording, "hint"),
    ], [begin]);
}

/** @param {string} title @param {() => Child[]} body It is made once it is unfolded */
function fold(title, body) {
    const details = make("details", "", make("summary", "", title));
    details.addEventListener("toggle", () => details.append(make("div", "", ...body())), { once: true });
    return details;
}

function openRules() {
    const { rules, cards } = game.about;
    const ids = Object.keys(cards).sort((a, b) => cards[a].kind.localeCompare(cards[b].kind) || cards[a].title.localeCompare(cards[b].title));
    openSheet("rules", say("rules"), [
        ...goalLines(),
        fold(say("controls"), () => [...helpLines(), ...game.about.ticksASecond ? [say("helpLiveKeys")] : [say("helpUndo"), say("helpKeys")]].map(text => paragraph(text))),
        ...rules.map(({ title, numbered, entries }) =>
            fold(title, () => [make(numbered ? "ol" : "ul", "", ...entries.map(entry => entryLine(entry, "li")))])),
        ids.length > 0 && fold(say("cards"), () => ids.map(id => cardFace(id))),
    ]);
}

/** @param {string} id */
function openCard(id) {
    openSheet("one-card", game.about.cards[id].kind, [cardFace(id)]);
}

/** @param {number} number */
function openSeat(number) {
    const seat = seatOf(number);
    const held = (seat?.holds ?? []).map(cardTitled);
    const allies = game.view.seats.filter(other => other !== seat && other.team === seat?.team);
    const figure = game.view.board.tokens.find(token => token.kind === "hero" && token.seat === number);
    openSheet("seat-card", playerName(number), [
        make("p", "who", seatDisc(number), make("b", "", seat?.title), seat?.figures),
        !!seat?.bot && paragraph(say("botPlays", seat.bot)),
        allies.length > 0 && paragraph(say("allies", allies.map(ally => playerName(ally.seat)).join(", "))),
        ...[figure?.card, ...held].map(id => !!id && cardFace(id)),
    ]);
}

/** @param {Hex} hex @param {Offer[]} offers */
function openOffers(hex, offers) {
    const pick = (/** @type {() => void} */ run) => () => { sheet.close(); run(); };
    sheet.style.setProperty("--board-foot", `${canvas.getBoundingClientRect().bottom}px`);
    openSheet("offers", say("choose"), [
        make("p", "figures", choice.offers?.points, " ", make("span", "timer")),
        ...offers.map(offer => button("offer", pick(() => game.act(offer)), cardFace(offer.card, offer))),
        choice.canChoose(hex) && button("offer", pick(() => choice.choose(hex)), make("h3", "", say("chooseInstead"))),
    ]);
    const timed = offers.find(offer => offer.menu === "timed");
    if (timed && !game.deadline)
        game.post("menu", { step: game.view.step, action: timed.actions[0] });
    showTimer();
}

function openNote() {
    const { round, notes } = game.view;
    toast("");
    const at = choice.kept;
    const field = draftField("note", game.about.limits.note);
    const pin = Object.assign(make("input", ""), { type: "checkbox", checked: true });
    const save = () => {
        const text = field.value.trim();
        if (text)
            outbox.add("note", { round, at: pin.checked ? at : undefined, text });
        shelf.put("note", undefined);
        sheet.close();
    };
    const pick = () => {
        sheet.close();
        choice.pinning = true;
        choice.show();
        toast(say("notePick"));
    };
    openSheet("note", game.about.ticksASecond ? say("noteAtTime", roundTitle(round)) : say("noteTitle", round), [
        make("label", "", say("noteAsk"), field),
        !!at && make("label", "check", pin, say("notePinned", String(at))),
        ...[...notes, ...outbox.waiting("note")].reverse().map(noteLine),
    ], [button("", pick, say("notePin")), button("primary", save, say("saveNote"))]);
    field.focus();
}

function openMenu() {
    const { seat, outcome } = game.view;
    const commands = [
        { title: say(seat ? "briefingAndName" : "briefing"), run: openWelcome },
        ...game.local?.commands() ?? [],
        ...seat && !outcome && !seatOf(seat)?.out ? [{ title: say("leave"), run: openLeave }] : [],
    ];
    // The next dialog must not hear that this one closed.
    const after = (/** @type {() => void} */ run) => () => { sheet.addEventListener("close", run, { once: true }); sheet.close(); };
    openSheet("menu", say("menu"), commands.map(({ title, run }) => button("offer", after(run), title)));
}

function openLeave() {
    const leave = () => { sheet.close(); game.post("leave", { step: game.view.step }); };
    openSheet("leave", say("leave"), [paragraph(say(game.view.canResign ? "leaveResigns" : "leaveEnds")), !game.local && paragraph(say("leaveLater"))],
              [button("", () => sheet.close(), say("stay")), button("danger", leave, say("leave"))]);
}

/**
 * @param {boolean} asks Even if the questions have been answered
 * @returns {void}
 */
function openEnd(asks = false) {
    const { outcome, seat } = game.view;
    const { questions, limits } = game.about;
    if (!outcome)
        return;
    const answers = outbox.waiting("answers")[0]?.answers ?? game.view.answers;
    const lost = outcome.result === "win" || outcome.result === "loss";
    const title = say(outcome.winners.includes(seat) ? "youWin" : lost && seat ? "youLose" : "gameOver");
    const result = make("p", "who", ...outcome.winners.map(seatDisc), make("b", "", outcome.text));
    const look = button("", () => sheet.close(), say("seeBoard"));
    if (!seat)
        return openSheet("end", title, [result], [look]);
    if (questions.length === 0 || (answers && !asks)) {
        const thanks = game.local?.farewell() ?? paragraph(say(outbox.waiting("answers").length ? "sendsLater" : "thanks"), "thanks");
        return openSheet("end", title, [result, thanks], [questions.length > 0 && button("", () => openEnd(true), say("changeAnswers")), look]);
    }
    const fields = questions.map((_, i) => draftField(`answer ${i}`, limits.answer, answers?.[i]));
    const send = (/** @type {string[]} */ texts) => { outbox.add("answers", { answers: texts }); openEnd(); };
    openSheet("questions", title, [result, paragraph(say("askAnswers")), ...questions.map((question, i) => make("label", "", question, fields[i]))], [
        button("", () => send(answers ?? fields.map(() => "")), say("skip")),
        button("primary", () => send(fields.map(field => field.value.trim())), say("sendAnswers")),
    ]);
}
