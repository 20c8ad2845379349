import QtQuick
import QtQuick.Layouts
import Hexwright.Features

// A sample's map, and how its briefing begins.
WelcomeCard {
    id: card

    objectName: "sample." + entry.key
    padding: 6

    contentItem: RowLayout {
        spacing: 6

        Thumbnail {
            Layout.preferredWidth: Math.round(0.4 * card.availableWidth)
            Layout.minimumHeight: 84
            Layout.fillHeight: true
            board: card.entry.board
            dark: Theme.dark
        }
        ColumnLayout {
            Layout.alignment: Qt.AlignTop
            spacing: 0

            WrappedLabel {
                text: card.text
                font.bold: true
            }
            WrappedLabel {
                text: card.entry.detail
                font.pixelSize: 11
                color: Theme.accent
            }
            WrappedLabel {
                objectName: "briefing." + card.entry.key
                text: card.entry.text
                font.pixelSize: 11
                color: Theme.mutedText
            }
        }
    }
}
