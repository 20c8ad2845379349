"use strict";
// Reaching the game, and going on when the line is back.

/** @returns {Line} */
function httpLine() {
    const link = location.pathname.replace(/\/*$/, "/");
    return {
        async call(path, body) {
            // A line that has died in silence must not keep a call for good.
            const patience = new AbortController();
            const timer = setTimeout(() => patience.abort(), /^(kit|about|view\?)/.test(path) ? 90_000 : 15_000);
            const post = body && { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
            try {
                const reply = await fetch(location.origin + link + path, { signal: patience.signal, ...post });
                return { status: reply.status, json: await reply.json() };
            } finally {
                clearTimeout(timer);
            }
        },
    };
}

/**
 * Ends early when the network or the player is back.
 * @param {number} milliseconds
 */
function pause(milliseconds) {
    return new Promise(resolve => {
        const wake = () => {
            clearTimeout(timer);
            removeEventListener("online", wake);
            removeEventListener("focus", wake);
            resolve(undefined);
        };
        const timer = setTimeout(wake, milliseconds);
        addEventListener("online", wake);
        addEventListener("focus", wake);
    });
}

const wire = {
    line: /** @type {Line} */ (httpLine()),
    failures: 0,

    /**
     * Nothing if the call may or may not have arrived, and is worth another try. The banner then says so.
     * @param {string} path @param {object} [body]
     */
    async attempt(path, body) {
        const reply = await this.line.call(path, body).catch(() => undefined);
        const failed = !reply || reply.status > 500 || reply.status === 404 || reply.status === 429;
        this.failures = failed ? this.failures + 1 : 0;
        const banner = byId("banner");
        banner.hidden = !failed;
        if (!failed)
            return reply;
        fill(banner, reply?.status === 404 ? say("gone") : String(reply?.json?.error ?? say("offline")));
        return undefined;
    },

    rest() {
        return pause(Math.min(250 * (1 + this.failures), 5000));
    },

    /**
     * Only for calls that do no harm if they arrive twice.
     * @param {string} path @param {object} [body]
     */
    async insist(path, body) {
        for (;;) {
            const reply = await this.attempt(path, body);
            if (reply)
                return reply;
            await this.rest();
        }
    },
};
