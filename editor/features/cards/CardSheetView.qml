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
    readonly property SheetColumns columns: SheetColumns {
        table: sheet.table
        room: sheet.width - sheet.gutter - 12
    }
    readonly property int frozen: gutter + columns.edgeOf(1)
    readonly property int pageRows: Math.floor(view.height / rowHeight)

    function showCursor() {
        view.forceLayout();
        view.positionViewAtIndex(table.cursor.y, ListView.Contain);
        const left = gutter + columns.edgeOf(table.cursor.x) - frozen;
        const right = gutter + columns.edgeOf(table.cursor.x + 1) - view.width;
        if (table.cursor.x > 0)
            view.contentX = Math.min(left, Math.max(view.contentX, right));
    }

    function pointAt(x: real, y: real, extend: bool) {
        const column = columns.columnAt(x - gutter + (x < frozen ? 0 : view.contentX));
        table.moveTo(column, Math.floor((y + view.contentY - view.originY) / rowHeight), extend);
    }

    clip: true

    Connections {
        target: sheet.table

        function onCursorChanged() {
            sheet.showCursor();
        }

        function onKeysWanted() {
            view.forceActiveFocus();
            sheet.showCursor();
        }

        function onEditorWanted(typed: string) {
            editor.begin(typed);
        }
    }
    SheetHeader {
        id: header

        width: sheet.width
        table: sheet.table
        columns: sheet.columns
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
        contentWidth: sheet.gutter + sheet.columns.total + 12
        model: sheet.table.sheet
        onContentWidthChanged: contentX = Math.max(0, Math.min(contentX, contentWidth - width))
        Accessible.role: Accessible.Table
        Accessible.name: qsTr("Cards")
        Keys.onShortcutOverride: event => event.accepted = sheet.table.takesKey(event.key, event.modifiers, event.text)
        Keys.onPressed: event => event.accepted = sheet.table.pressKey(event.key, event.modifiers, event.text, sheet.pageRows)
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
            columns: sheet.columns
            gutter: sheet.gutter
            scrolled: view.contentX
        }

        Rectangle {
            parent: view.contentItem
            y: view.originY
            z: -1
            width: sheet.gutter + sheet.columns.total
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
        onDoubleClicked: editor.begin("")
    }
    CellEditor {
        id: editor

        x: sheet.gutter + sheet.columns.edgeOf(sheet.table.cursor.x) - (sheet.table.cursor.x === 0 ? 0 : view.contentX)
        y: view.y + view.originY + sheet.table.cursor.y * sheet.rowHeight - view.contentY
        width: sheet.columns.spanOf(sheet.table.cursor.x)
        height: sheet.rowHeight
        table: sheet.table
        onFinished: (columns, rows) => {
            view.forceActiveFocus();
            if (columns !== 0 || rows !== 0)
                sheet.table.moveBy(columns, rows, false);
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
