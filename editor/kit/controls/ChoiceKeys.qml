import QtQuick

// The keys that move in a list of titles: arrows, Home, End, the page keys and a title's first letters.
Timer {
    id: keys

    required property list<string> titles
    property string typed

    // Whether a key is one of a drop-down's, and so comes before the window's shortcuts.
    function claims(key: int, modifiers: int): bool {
        return !(modifiers & (Qt.ControlModifier | Qt.AltModifier | Qt.MetaModifier)) && (key < Qt.Key_F1 || key > Qt.Key_F35);
    }

    function firstWith(start: string, from: int): int {
        const all = Array.from(titles);
        for (let count = 0; count < all.length; ++count) {
            const index = (from + count) % all.length;
            if (all[index].toLowerCase().startsWith(start))
                return index;
        }
        return -1;
    }

    // Letters add up while a title begins with them. Otherwise one goes on to the next title that begins with it.
    function seek(letter: string, from: int): int {
        const longer = typed === "" ? -1 : firstWith(typed + letter, Math.max(from, 0));
        typed = longer >= 0 ? typed + letter : letter.trim();
        restart();
        return longer >= 0 || typed === "" ? longer : firstWith(typed, from + 1);
    }

    // Where a key leads from the title `from`, or -1.
    function target(key: int, text: string, from: int): int {
        if (text >= " " && key !== Qt.Key_Delete)
            return seek(text.toLowerCase(), from);
        const strides = {
            [Qt.Key_Up]: -1,
            [Qt.Key_Left]: -1,
            [Qt.Key_Down]: 1,
            [Qt.Key_Right]: 1,
            [Qt.Key_PageUp]: -10,
            [Qt.Key_PageDown]: 10,
            [Qt.Key_Home]: -titles.length,
            [Qt.Key_End]: titles.length
        };
        if (key !== Qt.Key_Shift)
            typed = "";
        return key in strides ? Math.min(Math.max(from + strides[key], 0), titles.length - 1) : -1;
    }

    interval: 1500
    onTriggered: typed = ""
}
