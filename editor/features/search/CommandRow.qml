import QtQuick
import QtQuick.Layouts
import Hexwright.Features

// A row of a CommandSearch: the command, where it lives, and its keys.
ListEntry {
    id: row

    required property listRow entry
    property bool dimmed

    objectName: "command." + entry.title
    width: ListView.view.width
    implicitHeight: 28
    focusPolicy: Qt.NoFocus
    text: entry.title
    detail: entry.detail

    contentItem: RowLayout {
        spacing: Theme.gap

        PlainLabel {
            Layout.maximumWidth: row.availableWidth * 0.6
            text: row.text
            color: row.dimmed ? Theme.mutedText : Theme.text
            font.italic: row.dimmed
        }
        PlainLabel {
            visible: row.entry.current
            text: "✓"
        }
        PlainLabel {
            Layout.fillWidth: true
            text: row.entry.text
            color: Theme.mutedText
            font.pixelSize: 11
        }
        PlainLabel {
            text: row.detail
        }
    }
}
