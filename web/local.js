// The single file's own screens, round the page: who plays, handing the device on, and saving the replay.
"use strict";

window.hexwrightLocal = (() => {
    /** @type {LocalGame} */
    let game;
    /** @type {LocalTable} */
    let table;
    /** Of the browser's storage. */
    let key = "";
    let warned = false;

    const style = `
        .local { display: grid; gap: .75rem; }
        .local > * { margin: 0; }
        .local p { white-space: pre-line; overflow-wrap: anywhere; }
        .local label { display: flex; gap: .75rem; align-items: center; justify-content: space-between; }
        .local select { flex: none; }
        .local textarea { width: 100%; box-sizing: border-box; }
        .local-buttons { display: flex; flex-wrap: wrap; gap: .5rem; justify-content: end; }
        .local-cover::backdrop { background: #23272e; }`;

    /**
     * @template {keyof HTMLElementTagNameMap} Tag
     * @param {Tag} tag @param {Partial<HTMLElementTagNameMap[Tag]>} properties @param {(Node | string)[]} children
     */
    function make(tag, properties = {}, ...children) {
        const element = Object.assign(document.createElement(tag), properties);
        element.append(...children);
        return /** @type {HTMLElementTagNameMap[Tag]} */ (element);
    }

    /** It is named by its word. @param {string} word @param {() => void} onclick */
    function button(word, onclick, className = "primary") {
        return make("button", { type: "button", name: word, className, onclick }, game.words[word]);
    }

    /**
     * Resolves, once it closes, with the word of the button that was pressed. The last is the usual one.
     * @param {string} title @param {Node[]} content @param {string[]} words @returns {Promise<string>}
     */
    function ask(title, content, words, className = "") {
        const buttons = words.map(word => button(word, () => dialog.close(word), word === words.at(-1) ? "primary" : ""));
        buttons.at(-1)?.setAttribute("autofocus", "");
        const dialog = make("dialog", { className }, make("div", { className: "local" },
            make("h2", {}, title), ...content, make("div", { className: "local-buttons" }, ...buttons)));
        document.body.append(dialog);
        dialog.showModal();
        return new Promise(resolve => dialog.addEventListener("close", () => {
            dialog.remove();
            resolve(dialog.returnValue);
        }));
    }

    /** @param {string} word */
    const paragraph = word => make("p", {}, game.words[word]);

    /** Undefined if it fails: a frame may be denied storage, and any page may fill it. @template T @param {(storage: Storage) => T} use */
    function withStorage(use) {
        try {
            return use(localStorage);
        } catch {
            return undefined;
        }
    }

    /** @param {object} record */
    function store(record) {
        return withStorage(storage => (storage.setItem(key, JSON.stringify(record)), true));
    }

    function beginAnew() {
        withStorage(storage => storage.removeItem(key));
        key = "";
        location.reload();
    }

    async function confirmNewGame() {
        if (await ask(game.words.newGame, [paragraph("losesGame")], ["cancel", "newGame"]) === "newGame")
            beginAnew();
    }

    /** @param {string} cause */
    async function fail(cause) {
        const content = [paragraph("failed"), make("p", {}, cause)];
        if (await ask(game.title, content, ["newGame", "reload"], "local-cover") === "newGame")
            beginAnew();
        else
            location.reload();
    }

    /** @param {number} words */
    function randomHex(words) {
        return [...crypto.getRandomValues(new Uint32Array(words))].map(word => word.toString(16).padStart(8, "0")).join("");
    }

    /** @param {string} seed @returns {Promise<LocalChoice>} */
    async function askWhoPlays(seed) {
        const choices = game.terms.players.map(chosen => make("select", {}, ...game.players.map(
            player => make("option", { value: player.name, selected: player.name === chosen }, player.title))));
        const timer = make("input", { type: "checkbox", checked: game.terms.timed });
        warned = !withStorage(storage => storage.length >= 0);
        const content = [
            ...game.briefing ? [make("p", {}, game.briefing)] : [],
            make("h3", {}, game.words.whoPlays),
            ...game.seats.map((seat, i) => make("label", {}, seat.title, choices[i])),
            ...game.hasTimer ? [make("label", {}, game.words.timer, timer)] : [],
            paragraph("recorded"),
            ...warned ? [paragraph("notKept")] : [],
        ];
        while (!await ask(game.title, content, ["start"], "local-cover"));
        return { ...game.terms, id: randomHex(4), seed, players: choices.map(each => each.value), timed: timer.checked };
    }

    /** What to do with the replay, and the button that saves it. @param {Node[]} otherButtons */
    function replayPanel(...otherButtons) {
        const text = make("textarea", { readOnly: true, rows: 4, onfocus: () => text.select() });
        // A frame may forbid downloads, and the page is not told.
        const byHand = make("details", { hidden: true }, make("summary", {}, game.words.noFile), paragraph("copyText"), text);
        const save = async () => {
            text.value = await table.replay();
            byHand.hidden = false;
            const href = URL.createObjectURL(new Blob([text.value], { type: "application/json" }));
            make("a", { href, download: `${game.stem}-${table.record.terms.id.slice(0, 8)}.json` }).click();
        };
        return make("div", { className: "local" }, paragraph("sendReplay"),
            make("div", { className: "local-buttons" }, ...otherButtons, button("saveReplay", save)), byHand);
    }

    /** @param {number} seat @param {boolean} ended */
    function handOver(seat, ended) {
        const title = game.seats.find(each => each.seat === seat)?.title ?? "";
        return ask(title, [paragraph(ended ? "handOverToAnswer" : "handOver")], ["ready"], "local-cover");
    }

    return {
        async open() {
            const sheet = new CSSStyleSheet();
            sheet.replaceSync(style);
            document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
            game = await unpackLocal("game").json();
            document.title = game.title;

            const worker = LocalTable.startWorker();
            const given = /^#seed=(\d+)$/.exec(location.hash)?.[1];
            const seed = String(BigInt.asUintN(64, BigInt(given ?? "0x" + randomHex(2))));
            key = `hexwright ${game.key} ${given ?? ""}`;
            const record = withStorage(storage => JSON.parse(storage.getItem(key) ?? "null"))
                ?? { terms: await askWhoPlays(seed), journal: [] };
            const storeOrWarn = () => {
                if (key && !store(record) && !warned) {
                    warned = true;
                    ask(game.title, [paragraph("notKept")], ["close"]);
                }
            };
            storeOrWarn();
            table = new LocalTable(game, record, { store: storeOrWarn, handOver, fail }, await worker);
            await table.open();
            return table;
        },
        commands: () => [
            { title: game.words.saveReplay, run: () => ask(game.words.saveReplay, [replayPanel()], ["close"]) },
            { title: game.words.newGame, run: confirmNewGame },
        ],
        farewell: () => replayPanel(button("newGame", confirmNewGame, "")),
    };
})();
