import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Hexwright

// A sample's map and briefing, as one button.
ItemDelegate {
    id: card

    required property listRow entry
    required property var board

    objectName: "sample." + entry.key
    padding: 12
    text: entry.title
    focusPolicy: Qt.StrongFocus
    Accessible.description: entry.text
    Keys.onReturnPressed: clicked()

    background: Rectangle {
        radius: 2 * Theme.radius
        color: card.hovered ? Theme.hover : Theme.window
        border.color: card.hovered || card.activeFocus ? Theme.accent : Theme.border
        border.width: card.activeFocus ? 2 : 1
    }
    contentItem: ColumnLayout {
        spacing: 4

        Thumbnail {
            Layout.fillWidth: true
            Layout.fillHeight: true
            board: card.board
            dark: Theme.dark
        }
        RowLayout {
            PlainLabel {
                Layout.fillWidth: true
                text: card.text
                font.bold: true
                font.pixelSize: 15
            }
            PlainLabel {
                text: card.entry.detail
                color: Theme.mutedText
            }
        }
        PlainLabel {
            objectName: "briefing." + card.entry.key
            Layout.fillWidth: true
            Layout.preferredHeight: 100
            verticalAlignment: Text.AlignTop
            text: card.entry.text
            wrapMode: Text.Wrap
            elide: Text.ElideRight
            color: Theme.mutedText
        }
    }
}
