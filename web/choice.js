"use strict";
// From taps to an action. What can be done comes from the game's offers alone.

/**
 * What the panel of facts tells of: a hex, or a button's offer. It is `held` unless a mouse only passes over it.
 * @typedef {{hex?: Hex, offer?: Offer, facts?: HexFacts, held: boolean}} Pointed
 */

const choice = {
    /** Missing while the seat waits. */
    offers: /** @type {Offers | undefined} */ (undefined),
    /** The one that is being aimed. */
    ability: /** @type {Offers["abilities"][number] | undefined} */ (undefined),
    /** The first of two hexes that an action needs. */
    halfway: /** @type {Hex | undefined} */ (undefined),
    pointed: /** @type {Pointed | undefined} */ (undefined),
    /** The last hex that was held. */
    kept: /** @type {Hex | undefined} */ (undefined),
    known: /** @type {Map<string, Promise<HexFacts | undefined>>} */ (new Map()),
    /** The next tap says where a note belongs. */
    pinning: false,
    /** Counts taps, so that the late answer to one does not undo the next. */
    taps: 0,

    /** @param {Offers | undefined} offers */
    begin(offers) {
        this.offers = offers;
        this.ability = this.halfway = undefined;
        this.known.clear();
        ++this.taps;
        this.show();
    },

    show() {
        showBar();
        showFacts();
        board.requestFrame();
    },

    /** An ability that cannot be used is only read about, and the turn goes on meanwhile. */
    aims() {
        return this.ability?.aims.length ? this.ability.aims : undefined;
    },

    /** @param {Hex} hex */
    offersAt(hex) {
        if (this.halfway)
            return (this.offers?.offers ?? []).filter(offer => sameHex(offer.at, this.halfway) && sameHex(offer.second, hex));
        return (this.aims() ?? this.offers?.offers ?? []).filter(offer => sameHex(offer.at, hex));
    },

    /** @param {Hex} hex */
    canChoose(hex) {
        return !this.aims() && !this.halfway && !!this.offers?.choosable.some(other => sameHex(other, hex));
    },

    /** @returns {Mark[]} */
    marks() {
        const { offers, halfway } = this;
        if (this.pinning)
            return [];
        /** @type {Map<string, Mark>} */
        const marks = new Map();
        for (const offer of this.aims() ?? offers?.offers ?? []) {
            const at = halfway ? sameHex(offer.at, halfway) && offer.second : offer.at;
            const friendly = offer.risky ? "risky" : offers?.by ? "move" : "free";
            const { hostile, label } = offer.second && !halfway ? { hostile: false, label: "" } : offer;
            if (at && !marks.has(String(at)))
                marks.set(String(at), { at, kind: hostile ? "hostile" : friendly, label });
        }
        for (const at of offers?.by ? [] : offers?.choosable ?? [])
            marks.set(String(at), { at, kind: "choosable" });
        return [...marks.values()];
    },

    /** Brings what can be done into view. */
    reveal() {
        const by = this.offers?.by;
        camera.reveal([...by ? [by] : [], ...this.marks().map(mark => mark.at)]);
    },

    /**
     * Shows what is on a hex, and what a tap there would do.
     * @param {Hex} hex @param {boolean} held
     */
    async point(hex, held) {
        /** @type {Pointed} */
        const pointed = { hex, offer: this.offersAt(hex)[0], held };
        this.pointed = pointed;
        if (held)
            this.kept = hex;
        board.requestFrame();
        const by = this.offers?.by;
        const path = `hex?at=${hex}` + (by ? `&by=${by}` : "");
        if (!held && !this.known.has(path))
            await pause(90); // a mouse that only passes asks for nothing
        if (this.pointed !== pointed)
            return pointed;
        if (!this.known.has(path))
            this.known.set(path, wire.attempt(path).then(reply => (reply?.status === 200 ? reply.json : undefined)));
        pointed.facts = await this.known.get(path);
        if (!pointed.facts)
            this.known.delete(path);
        if (!this.aims() && !this.halfway)
            pointed.offer ??= pointed.facts?.offer;
        showFacts();
        board.requestFrame();
        return pointed;
    },

    /** @param {Offer} [offer] Of a button */
    pointAway(offer, held = false) {
        this.pointed = offer && { offer, held };
        if (!offer)
            this.kept = undefined;
        showFacts();
        board.requestFrame();
    },

    /**
     * @param {Hex} hex
     * @param {boolean} sure A finger cannot hover, so its first tap only shows what is not plainly harmless
     */
    async tap(hex, sure) {
        if (!ground.tileAt(hex))
            return this.letGo();
        if (this.pinning) {
            this.pinning = false;
            this.point(hex, true);
            this.show();
            return openNote();
        }
        if (this.ability && !this.aims())
            this.toggleAbility(-1);
        const tap = ++this.taps;
        const here = this.offersAt(hex);
        const [first] = here;
        if (this.canChoose(hex) && (!first || sameHex(hex, this.offers?.by)) && !(this.offers?.open && this.offers.by))
            return this.choose(hex);
        if (first?.second && !this.halfway) {
            this.halfway = hex;
            this.pointed = undefined;
            return this.show();
        }
        if (here.length > 1 || first?.menu || (first && this.canChoose(hex)))
            return openOffers(hex, here);
        if (first && (sure || this.halfway || !(first.hostile || first.risky || this.ability || this.offers?.open)))
            return game.act(first);

        allowDoubleTap();
        const { offer } = await this.point(hex, true);
        if (tap !== this.taps)
            return;
        if (this.canChoose(hex))
            return offer ? openOffers(hex, [offer]) : this.choose(hex);
        if (offer && sure)
            game.act(offer);
        else if (!offer && (this.ability || this.halfway))
            toast(say("pickMarked"));
    },

    /**
     * Chooses what stands on a hex, or lets go of it.
     * @param {Hex} hex
     */
    async choose(hex) {
        if (sameHex(hex, this.offers?.by))
            return this.letGo();
        const tap = this.taps;
        const { status, json } = await wire.insist(`offers?by=${hex}`);
        if (tap !== this.taps || status !== 200 || json.step !== game.view.step)
            return;
        this.begin(json);
        this.point(hex, true);
        this.reveal();
    },

    /** @param {number} index */
    toggleAbility(index) {
        const ability = this.offers?.abilities[index];
        if (ability?.atOnce && ability.aims.length)
            return void game.act(ability.aims[0]);
        this.ability = ability === this.ability ? undefined : ability;
        this.halfway = this.pointed = undefined;
        this.show();
        this.reveal();
    },

    /** One step back from what is being chosen. */
    letGo() {
        const aiming = this.ability || this.halfway || this.pinning;
        this.pinning = false;
        this.pointed = this.kept = undefined;
        this.begin(aiming ? this.offers : game.view.offers);
    },
};
