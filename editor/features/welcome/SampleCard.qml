import QtQuick
import QtQuick.Layouts
import Hexwright.Features

// A sample's map and briefing.
WelcomeCard {
    id: card

    objectName: "sample." + entry.key
    implicitHeight: 106
    padding: 6

    contentItem: RowLayout {
        spacing: 6

        Thumbnail {
            Layout.preferredWidth: 0.42 * card.availableWidth
            Layout.fillHeight: true
            board: card.entry.board
            dark: Theme.dark
        }
        ColumnLayout {
            spacing: 0

            PlainLabel {
                Layout.fillWidth: true
                text: card.text
                font.bold: true
            }
            PlainLabel {
                Layout.fillWidth: true
                text: card.entry.detail
                font.pixelSize: 11
                color: Theme.accent
            }
            WrappedLabel {
                objectName: "briefing." + card.entry.key
                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.preferredHeight: 1
                verticalAlignment: Text.AlignTop
                text: card.entry.text
                font.pixelSize: 11
                elide: Text.ElideRight
                color: Theme.mutedText
            }
        }
    }

    Tip {
        text: card.entry.text
        visible: card.hovered
    }
}
