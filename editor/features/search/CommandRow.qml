import QtQuick
import QtQuick.Layouts
import Hexwright.Features

// A row of a CommandSearch: what was found, where it lives, and its keys.
RowEntry {
    id: row

    objectName: "command." + entry.title
    implicitHeight: 28
    focusPolicy: Qt.NoFocus
    highlighted: false

    contentItem: RowLayout {
        spacing: Theme.gap

        PlainLabel {
            Layout.maximumWidth: row.availableWidth * 0.6
            text: row.text
            color: row.faint ? Theme.mutedText : Theme.text
            font.italic: row.faint
        }
        PlainLabel {
            visible: row.entry.current
            text: "✓"
        }
        PlainLabel {
            Layout.fillWidth: true
            text: row.faint ? qsTr("%1 · not available now").arg(row.entry.text) : row.entry.text
            color: Theme.mutedText
            font.pixelSize: 11
        }
        PlainLabel {
            text: row.detail
        }
    }
}
