"use strict";
// The single file's own screens, round the page: who plays, handing the device on, and saving the replay.

window.hexwrightLocal = (() => {
    /** @type {LocalGame} */
    let file;
    /** @type {LocalTable} */
    let table;
    /** Of the game in the browser's storage; empty once it has been given up. */
    let key = "";
    let warned = false;

    const style = `
        .local { display: grid; gap: 12px; }
        .local label { display: flex; gap: 12px; align-items: center; justify-content: space-between; }
        .local select { flex: none; width: auto; max-width: 55%; }
        .local-pick { padding-left: 20px; font-weight: 400; }
        .local-buttons { display: flex; flex-wrap: wrap; gap: 8px; }
        .local-buttons > * { flex: auto; }
        .local-cover::backdrop { background: #3b424e; }`;

    /** @param {string} word @param {() => void} run */
    const wordButton = (word, run, className = "") => Object.assign(button(className, run, file.words[word]), { name: word });
    /** @param {string} word */
    const wordLine = (word, className = "") => paragraph(file.words[word], className);

    /**
     * Resolves, once it closes, with the word of the button that was pressed. The last is the usual one.
     * @param {string} title @param {Child[]} content @param {string[]} choices
     * @returns {Promise<string>}
     */
    function ask(title, content, choices, className = "") {
        /** @type {HTMLButtonElement[]} */
        const buttons = choices.map(word => wordButton(word, () => dialog.close(word)));
        Object.assign(buttons[buttons.length - 1], { className: "primary", autofocus: true });
        const dialog = make("dialog", className,
            make("div", "local", make("h2", "", title), ...content, make("div", "local-buttons", ...buttons)));
        document.body.appendChild(dialog).showModal();
        return new Promise(resolve => dialog.addEventListener("close", () => {
            dialog.remove();
            resolve(dialog.returnValue);
        }));
    }

    /**
     * Undefined if it fails: a frame may be denied storage, and any page may fill it.
     * @template Result
     * @param {(storage: Storage) => Result} use
     */
    function withStorage(use) {
        try {
            return use(localStorage);
        } catch {
            return undefined;
        }
    }

    /** @param {object} record */
    function store(record) {
        if (!key || withStorage(storage => (storage.setItem(key, JSON.stringify(record)), true)) || warned)
            return;
        warned = true;
        ask(file.title, [wordLine("notKept")], ["close"]);
    }

    function beginAnew() {
        for (const name of [key, shelf.key])
            withStorage(storage => storage.removeItem(name));
        key = shelf.key = "";
        location.reload();
    }

    async function confirmNewGame() {
        if (await ask(file.words.newGame, [wordLine("losesGame")], ["newGame", "cancel"]) === "newGame")
            beginAnew();
    }

    /** @param {string} cause */
    async function fail(cause) {
        if (await ask(file.title, [wordLine("failed"), paragraph(cause, "hint")], ["newGame", "reload"], "local-cover") === "newGame")
            beginAnew();
        else
            location.reload();
    }

    /** @param {number} bytes */
    function randomHex(bytes) {
        return [...crypto.getRandomValues(new Uint8Array(bytes))].map(byte => byte.toString(16).padStart(2, "0")).join("");
    }

    /** @param {string} seed @returns {Promise<LocalChoice>} */
    async function askWhoPlays(seed) {
        const lists = file.terms.players.map(chosen => make("select", "", ...file.players.map(
            player => new Option(player.title, player.name, false, player.name === chosen))));
        const heroes = file.seats.map(seat => Object.assign(make("select", "", ...seat.heroes.map(hero => new Option(hero.title, hero.name))), { name: "hero" }));
        const [person] = file.players;
        for (const list of file.ticksASecond ? lists : []) {
            list.addEventListener("change", () => {
                for (const other of lists.filter(one => one !== list && one.value === person.name && list.value === person.name))
                    other.value = "regular";
            });
        }
        const timer = Object.assign(make("input", ""), { type: "checkbox", checked: Boolean(file.terms.timed) });
        warned = !withStorage(storage => storage.length >= 0);
        const content = [
            wordLine("whoPlays"),
            ...file.seats.flatMap((seat, i) => [make("label", "", seat.title, lists[i]), seat.heroes.length > 0 && make("label", "local-pick", file.heroTitle, heroes[i])]),
            file.ticksASecond > 0 && wordLine("onePerson", "hint"),
            file.hasTimer && make("label", "check", file.words.timer, timer),
            warned && wordLine("notKept", "hint"),
        ];
        while (!await ask(file.title, content, ["start"], "local-cover"));
        return { ...file.terms, id: randomHex(16), seed, players: lists.map(list => list.value), picks: heroes.map(list => ({ hero: list.value })),
                 timed: timer.checked };
    }

    /** @param {Child[]} otherButtons */
    function replayPanel(...otherButtons) {
        const text = Object.assign(make("textarea", ""), { readOnly: true, rows: 4 });
        text.addEventListener("focus", () => text.select());
        // A frame may forbid downloads, and the page is not told.
        const byHand = make("details", "", make("summary", "", file.words.noFile), wordLine("copyText"), text);
        byHand.hidden = true;
        const save = async () => {
            text.value = await table.replay();
            byHand.hidden = false;
            const href = URL.createObjectURL(new Blob([text.value], { type: "application/json" }));
            Object.assign(make("a", ""), { href, download: `${file.stem}-${table.record.terms.id.slice(0, 8)}.json` }).click();
        };
        return make("div", "local", wordLine("sendReplay"),
            make("div", "local-buttons", ...otherButtons, wordButton("saveReplay", save, "primary")), byHand);
    }

    /** @param {number} seat @param {boolean} ended */
    function handOver(seat, ended) {
        const title = file.seats.find(each => each.seat === seat)?.title ?? "";
        return ask(title, [wordLine(ended ? "handOverToAnswer" : "handOver")], ["ready"], "local-cover");
    }

    return {
        async open() {
            if (typeof DecompressionStream === "undefined" || typeof WebAssembly === "undefined") {
                fill(byId("loading"), byId("local-old").textContent ?? "");
                return new Promise(() => {});
            }
            const rules = new CSSStyleSheet();
            rules.replaceSync(style);
            document.adoptedStyleSheets = [rules];
            file = await unpackLocal("game").json();
            document.title = file.title;

            const worker = LocalTable.startWorker();
            const given = /^#seed=(\d+)$/.exec(location.hash)?.[1];
            const seed = String(BigInt.asUintN(64, BigInt(given ?? "0x" + randomHex(8))));
            key = `hexwright ${file.key} ${given ?? ""}`;
            const record = withStorage(storage => JSON.parse(storage.getItem(key) ?? "null"))
                ?? { terms: await askWhoPlays(seed), journal: [] };
            store(record);
            shelf.open(`hexwright ${record.terms.id}`);
            table = new LocalTable(file, record, { store: () => store(record), handOver, fail }, await worker);
            await table.open();
            return table;
        },
        commands: () => [
            { title: file.words.saveReplay, run: () => openSheet("replay", file.words.saveReplay, [replayPanel()]) },
            { title: file.words.newGame, run: confirmNewGame },
        ],
        farewell: () => replayPanel(wordButton("newGame", confirmNewGame)),
    };
})();
