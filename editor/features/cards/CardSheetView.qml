pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import Hexwright.Features

// The table's cells, and a spreadsheet's mouse and keys on them.
FocusScope {
    id: sheet

    required property CardTable table
    readonly property int rowHeight: 25
    readonly property int gutter: 40
    readonly property int frozen: gutter + table.sheet.edgeOf(1)
    readonly property int far: 1000000

    function step(columns: int, rows: int, extend: bool) {
        table.moveTo(table.cursor.x + columns, table.cursor.y + rows, extend);
    }

    function showCursor() {
        view.forceLayout();
        view.positionViewAtIndex(table.cursor.y, ListView.Contain);
        const left = gutter + table.sheet.edgeOf(table.cursor.x) - frozen;
        const right = gutter + table.sheet.edgeOf(table.cursor.x + 1) - view.width;
        if (table.cursor.x > 0)
            view.contentX = Math.min(left, Math.max(view.contentX, right));
    }

    function pointAt(x: real, y: real, extend: bool) {
        const column = table.sheet.columnAt(x - gutter + (x < frozen ? 0 : view.contentX));
        table.moveTo(column, Math.floor((y + view.contentY - view.originY) / rowHeight), extend);
    }

    // Whether the key was one of the table's. Without `act` it only says so.
    function handle(key: int, modifiers: int, text: string, act: bool): bool {
        const shift = (modifiers & Qt.ShiftModifier) !== 0;
        const control = (modifiers & Qt.ControlModifier) !== 0;
        const reach = control ? far : 1;
        const page = Math.floor(view.height / rowHeight);
        const lastRow = view.count - 2 - table.cursor.y;
        const keys = {
            [Qt.Key_Left]: () => step(-reach, 0, shift),
            [Qt.Key_Right]: () => step(reach, 0, shift),
            [Qt.Key_Up]: () => step(0, -reach, shift),
            [Qt.Key_Down]: () => step(0, control ? lastRow : 1, shift),
            [Qt.Key_PageUp]: () => step(0, -page, shift),
            [Qt.Key_PageDown]: () => step(0, page, shift),
            [Qt.Key_Home]: () => step(-far, control ? -far : 0, shift),
            [Qt.Key_End]: () => step(far, control ? lastRow : 0, shift),
            [Qt.Key_Return]: () => editor.begin(),
            [Qt.Key_Enter]: () => editor.begin(),
            [Qt.Key_F2]: () => editor.begin(),
            [Qt.Key_Space]: () => editor.begin(),
            [Qt.Key_Delete]: () => table.clear(),
            [Qt.Key_Backspace]: () => table.clear(),
            [Qt.Key_Escape]: () => step(0, 0, false)
        };
        const withControl = {
            [Qt.Key_A]: () => table.selectAll(),
            [Qt.Key_C]: () => table.copy(shift),
            [Qt.Key_V]: () => table.paste(),
            [Qt.Key_X]: () => {
                table.copy(false);
                table.clear();
            }
        };
        const typed = !control && (modifiers & Qt.AltModifier) === 0 && text >= " " ? () => editor.beginWith(text) : undefined;
        const action = key === Qt.Key_Down && modifiers === Qt.AltModifier ? () => table.sortBy(table.cursor.x) : keys[key] ?? (control ? withControl[key] : typed);
        if (action && act)
            action();
        return action !== undefined;
    }

    clip: true

    Connections {
        target: sheet.table

        function onCursorChanged() {
            sheet.showCursor();
        }
    }
    SheetHeader {
        id: header

        width: sheet.width
        table: sheet.table
        gutter: sheet.gutter
        scrolled: view.contentX
    }
    ScrollList {
        id: view

        objectName: "cards"
        y: header.height
        width: sheet.width
        height: sheet.height - y - across.height
        focus: true
        activeFocusOnTab: true
        keyNavigationEnabled: false
        reuseItems: true
        flickableDirection: Flickable.AutoFlickIfNeeded
        contentWidth: sheet.gutter + sheet.table.sheet.width
        model: sheet.table.sheet
        Accessible.role: Accessible.Table
        Accessible.name: qsTr("Cards")
        Keys.onShortcutOverride: event => event.accepted = sheet.handle(event.key, event.modifiers, event.text, false)
        Keys.onPressed: event => event.accepted = sheet.handle(event.key, event.modifiers, event.text, true)
        ScrollBar.horizontal: ScrollBar {
            id: across

            parent: sheet
            y: view.y + view.height
            width: view.width
            policy: view.contentWidth > view.width ? ScrollBar.AlwaysOn : ScrollBar.AlwaysOff
            contentItem: Rectangle {
                implicitHeight: 6
                radius: 3
                color: Theme.mutedText
                opacity: 0.5
            }
        }

        delegate: SheetRow {
            width: view.contentWidth
            height: sheet.rowHeight
            table: sheet.table
            gutter: sheet.gutter
            scrolled: view.contentX
        }

        Rectangle {
            parent: view.contentItem
            y: view.originY
            z: -1
            width: view.contentWidth
            height: view.contentHeight
            color: Theme.border
        }
    }
    MouseArea {
        // Clear of the scroll bar.
        anchors.fill: view
        anchors.rightMargin: 10
        acceptedButtons: Qt.LeftButton | Qt.RightButton
        onPressed: mouse => {
            view.forceActiveFocus();
            const block = sheet.table.block;
            if (mouse.button === Qt.LeftButton || block.width * block.height === 1)
                sheet.pointAt(mouse.x, mouse.y, (mouse.modifiers & Qt.ShiftModifier) !== 0);
            if (mouse.button === Qt.RightButton)
                menu.popup();
        }
        onPositionChanged: mouse => {
            if (pressedButtons === Qt.LeftButton)
                sheet.pointAt(mouse.x, mouse.y, true);
        }
        onDoubleClicked: editor.begin()
    }
    CellEditor {
        id: editor

        x: sheet.gutter + sheet.table.sheet.edgeOf(sheet.table.cursor.x) - (sheet.table.cursor.x === 0 ? 0 : view.contentX)
        y: view.y + view.originY + sheet.table.cursor.y * sheet.rowHeight - view.contentY
        width: sheet.table.sheet.edgeOf(sheet.table.cursor.x + 1) - sheet.table.sheet.edgeOf(sheet.table.cursor.x)
        height: sheet.rowHeight
        table: sheet.table
        onFinished: (columns, rows) => {
            view.forceActiveFocus();
            if (columns !== 0 || rows !== 0)
                sheet.step(columns, rows, false);
        }
    }
    Menu {
        id: menu

        Command {
            text: qsTr("Copy")
            onTriggered: sheet.table.copy(false)
        }
        Command {
            text: qsTr("Copy with Titles")
            onTriggered: sheet.table.copy(true)
        }
        Command {
            text: qsTr("Paste")
            onTriggered: sheet.table.paste()
        }
        Command {
            text: qsTr("Clear")
            onTriggered: sheet.table.clear()
        }
    }
}
