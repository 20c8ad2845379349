"use strict";
// A game in the single file: the engine, its journal, and whose hands the device is in.

/**
 * The content of a data block that the export wrote.
 * @param {string} name
 */
function unpackLocal(name) {
    const packed = Uint8Array.from(atob(byId("local-" + name).textContent ?? ""), c => c.charCodeAt(0));
    return new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate")));
}

/** @implements {Line} */
class LocalTable {
    /** @type {((report: EngineReport) => void)[]} */
    #asked = [];
    /** @type {(() => void)[]} */
    #waiting = [];
    #version = 0;
    #handOvers = 0;
    #running = false;
    #runAgain = false;
    #unstored = false;
    #timer = 0;

    /**
     * @param {LocalGame} file
     * @param {{terms: LocalChoice, journal: string[]}} record
     * @param {{store(): void, handOver(seat: number, ended: boolean): Promise<unknown>, fail(cause: string): void}} desk
     * @param {Worker} worker
     */
    constructor(file, record, desk, worker) {
        this.file = file;
        this.record = record;
        this.desk = desk;
        this.worker = worker;
        this.people = file.seats.filter((_, i) => record.terms.players[i] === file.players[0].name).map(each => each.seat);
        /** Nobody's at first, where it may not be shown to just anybody. */
        this.seat = file.secret && this.people.length > 1 ? 0 : this.people[0] ?? 0;
        worker.onmessage = message => this.#asked.shift()?.(message.data);
        worker.onerror = event => desk.fail(event.message ?? "");
    }

    static async startWorker() {
        const [code, wasm] = await Promise.all([unpackLocal("worker").text(), unpackLocal("engine").arrayBuffer()]);
        const worker = new Worker(URL.createObjectURL(new Blob([code], { type: "text/javascript" })));
        worker.postMessage(wasm, [wasm]);
        return worker;
    }

    async open() {
        await this.#order({ verb: "open", scenario: this.file.scenario, texts: this.file.texts, ...this.record });
        const running = this.#run();
        if (this.people.length > 1)
            await running;
    }

    /** @returns {Promise<string>} */
    replay() {
        return this.#order({ verb: "replay" });
    }

    /** @param {string} path @param {object} [body] */
    async call(path, body) {
        const [name, search] = path.split("?");
        if (name === "kit")
            return { status: 200, json: this.file.kit };
        const query = Object.fromEntries(new URLSearchParams(search));
        while (Number(query.after) >= this.#version + this.#handOvers)
            await new Promise(wake => this.#waiting.push(() => wake(null)));

        const handOvers = this.#handOvers;
        const reply = await this.#order({ verb: "call", seat: this.seat, path: name, query, body: JSON.stringify(body) });
        if ("version" in reply.json)
            reply.json.version += handOvers;
        if (body) {
            this.#store();
            this.#run();
        }
        return reply;
    }

    /**
     * After a failure it never answers, since the game cannot go on.
     * @param {EngineOrder} order @returns {Promise<any>}
     */
    #order(order) {
        return new Promise(resolve => {
            this.worker.postMessage(order);
            this.#asked.push(report => {
                this.record.journal.push(...report.kept);
                this.#unstored ||= report.kept.length > 0;
                if (report.error !== undefined)
                    return this.desk.fail(report.error);
                clearTimeout(this.#timer);
                if (report.deadline)
                    this.#timer = setTimeout(() => this.#run(), report.deadline - Date.now());
                resolve(report.result);
                if (report.version !== this.#version) {
                    this.#version = report.version;
                    this.#wake();
                }
            });
        });
    }

    #wake() {
        for (const wake of this.#waiting.splice(0))
            wake();
    }

    #store() {
        if (this.#unstored)
            this.desk.store();
        this.#unstored = false;
    }

    /** Lets the bots play, one choice an order so that calls come between, and then finds whose turn it is. */
    async #run() {
        this.#runAgain = true;
        if (this.#running)
            return;
        this.#running = true;
        while (this.#runAgain) {
            this.#runAgain = false;
            while (await this.#order({ verb: "go on" })) {
                if (this.file.ticksASecond && !this.people.length)
                    await live.holdBot(this.file.seats.length);
            }
            this.#store();
            if (this.people.length > 1)
                await this.#follow();
        }
        this.#running = false;
    }

    async #follow() {
        // As a watcher, since a seat's time to think begins when it is sent its view.
        const { turn, outcome } = await this.#viewOf(0);
        for (const seat of new Set([this.seat || this.people[0], ...this.people])) {
            const due = outcome ? this.file.terms.questions.length > 0 && !(await this.#viewOf(seat)).answers : turn.includes(seat);
            if (!due)
                continue;
            if (seat !== this.seat && (outcome || this.file.secret))
                await this.desk.handOver(seat, Boolean(outcome));
            return this.#seatIs(seat);
        }
        this.#seatIs(this.seat || this.people[0]);
    }

    /** @param {number} seat @returns {Promise<View>} */
    async #viewOf(seat) {
        return (await this.#order({ verb: "call", seat, path: "view", query: {} })).json;
    }

    /** @param {number} seat */
    #seatIs(seat) {
        if (seat === this.seat)
            return;
        this.seat = seat;
        ++this.#handOvers;
        this.#wake();
    }
}
