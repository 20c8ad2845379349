"use strict";
// The engine's thread. Its first message is the WebAssembly, and it answers each later one, an order, with a report.

self.onmessage = first => {
    /** @type {ReturnType<typeof makeEngine>} */
    const ready = new Promise((resolve, reject) => {
        makeEngine({
            instantiateWasm(imports, done) {
                WebAssembly.instantiate(/** @type {ArrayBuffer} */ (first.data), imports).then(made => done(made.instance), reject);
            },
        }).then(resolve, reject);
    });
    self.onmessage = async message => {
        try {
            const engine = await ready;
            const order = engine.stringToNewUTF8(JSON.stringify(message.data));
            self.postMessage(JSON.parse(engine.UTF8ToString(engine._obey(order))));
            engine._free(order);
        } catch (error) {
            self.postMessage({ error: String(error), kept: [] });
        }
    };
};
