pragma ComponentBehavior: Bound
import QtQuick
import Hexwright.Features

// The abilities, statuses and delayed effects on the cell under the pointer.
ScrollList {
    id: list

    required property PlayController play

    objectName: "notes"
    model: play.notes
    remark: play.cellName ? qsTr("No ability or status is in effect here.") : qsTr("Point at a unit or a tile to read its abilities and statuses. Click it to keep them here.")

    delegate: Column {
        id: note

        required property int index
        required property listRow entry

        width: list.width
        padding: Theme.gap
        bottomPadding: 0
        spacing: 2

        PlainLabel {
            objectName: "noteTitle." + note.index
            width: note.width - 2 * Theme.gap - 4
            wrapMode: Text.Wrap
            text: note.entry.title
            font.bold: true
        }
        PlainLabel {
            objectName: "noteText." + note.index
            width: note.width - 2 * Theme.gap - 4
            visible: text !== ""
            wrapMode: Text.Wrap
            text: note.entry.text
            color: Theme.mutedText
            font.pixelSize: 12
        }
    }
}
