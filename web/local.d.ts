// How the page plays in a single file, which has the engine in it and no host.

interface Local {
    /**
     * The page calls this once, before anything else. It shows the start screen, unless a game is under way.
     *
     * The line answers every call of the protocol, `kit` and the waiting `view?after=` too. Where people share the
     * device it follows the seat to act, and after the end the seat that has yet to answer the questions. So any view
     * may be of another `seat` than the last, and the page then forgets all that was that seat's own: its choice, log,
     * notes and answers. `version` rises all the same. The line covers the page itself while the device changes hands.
     */
    open(): Promise<Line>;
    /** Buttons for the page's menu, once open() has resolved: save the replay, and begin a new game. */
    commands(): { title: string; run(): void }[];
    /** What the page shows at the end in place of its thanks, once the questions are answered or passed over. */
    farewell(): HTMLElement;
}

/** Undefined where a host serves the page. */
declare var hexwrightLocal: Local | undefined;
