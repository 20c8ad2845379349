pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import Hexwright.Features

// Lies over the cell under the cursor while it is typed in, or picked from a list.
Item {
    id: editor

    required property CardTable table
    // Typing straight into a cell leaves it by any arrow key, as in a spreadsheet.
    property bool arrowsLeave

    signal finished(int columns, int rows)

    // With what was typed into the cell or, without that, with what it holds.
    function begin(typed: string) {
        if (typed !== "") {
            show(typed, true);
            table.draft(typed);
            return;
        }
        if (table.toggle())
            return;
        moves.titles = table.choices();
        if (moves.titles.length > 0) {
            picks.currentIndex = table.chosen();
            picker.open();
            return;
        }
        show(table.cellText(), false);
        input.selectAll();
    }

    function show(text: string, typed: bool) {
        arrowsLeave = typed;
        input.text = text;
        input.original = typed ? "" : input.text;
        input.problem = "";
        input.visible = true;
        input.forceActiveFocus();
    }

    function finish(columns: int, rows: int) {
        if (input.text === input.original)
            table.discardDraft();
        else if (!table.enter(input.text))
            return;
        input.visible = false;
        finished(columns, rows);
    }

    Connections {
        target: editor.table

        function onCellRefused(cause: string) {
            input.problem = cause;
        }

        function onDraftEnded() {
            const hadKeys = input.activeFocus;
            input.visible = false;
            if (hadKeys)
                editor.finished(0, 0);
        }
    }
    HouseTextField {
        id: input

        property string original

        objectName: "cellEditor"
        width: Math.max(editor.width, 72)
        height: editor.height
        visible: false
        padding: 0
        leftPadding: 6
        Accessible.name: qsTr("Cell")
        onTextEdited: editor.table.draft(text)
        onActiveFocusChanged: {
            if (!activeFocus) {
                visible = false;
                editor.table.commit();
            }
        }
        Keys.onShortcutOverride: event => event.accepted = event.key === Qt.Key_Escape
        Keys.onEscapePressed: {
            text = original;
            editor.finish(0, 0);
        }
        Keys.onReturnPressed: editor.finish(0, 1)
        Keys.onEnterPressed: editor.finish(0, 1)
        Keys.onDownPressed: editor.finish(0, 1)
        Keys.onUpPressed: editor.finish(0, -1)
        Keys.onTabPressed: editor.finish(1, 0)
        Keys.onBacktabPressed: editor.finish(-1, 0)
        Keys.onPressed: event => {
            event.accepted = editor.arrowsLeave && (event.key === Qt.Key_Left || event.key === Qt.Key_Right);
            if (event.accepted)
                editor.finish(event.key === Qt.Key_Left ? -1 : 1, 0);
        }

        ProblemTip {
            name: "cell"
            text: input.problem
        }
    }
    ChoiceKeys {
        id: moves

        titles: []
    }
    Popup {
        id: picker

        function pick(index: int) {
            close();
            editor.table.pick(index);
        }

        y: editor.height
        width: 200
        height: Math.min(picks.contentHeight, 286) + 2
        padding: 1
        margins: Theme.gap
        focus: true
        onClosed: editor.finished(0, 0)

        ScrollList {
            id: picks

            anchors.fill: parent
            focus: true
            highlightMoveDuration: 0
            model: moves.titles
            Keys.onPressed: event => {
                const index = moves.claims(event.key, event.modifiers) ? moves.target(event.key, event.text, currentIndex) : -1;
                event.accepted = index >= 0 || [Qt.Key_Space, Qt.Key_Return, Qt.Key_Enter].includes(event.key);
                if (index >= 0)
                    currentIndex = index;
                else if (event.accepted)
                    picker.pick(currentIndex);
            }

            delegate: ChoiceEntry {
                highlighted: picks.currentIndex === index
                onClicked: picker.pick(index)
            }
        }
    }
}
