import QtQuick
import QtQuick.Layouts
import Hexwright.Features

// A board of the catalogue, with its category, size and clocks.
WelcomeCard {
    id: card

    objectName: "board." + entry.key
    padding: 6

    component Fact: WrappedLabel {
        font.pixelSize: 11
    }

    contentItem: RowLayout {
        spacing: 6

        Thumbnail {
            Layout.preferredWidth: 64
            Layout.minimumHeight: 64
            Layout.fillHeight: true
            board: card.entry.board
            dark: Theme.dark
        }
        ColumnLayout {
            spacing: 0

            Fact {
                text: card.text
                font.bold: true
                font.pixelSize: 13
            }
            Fact {
                objectName: "category." + card.entry.key
                text: card.entry.detail
                color: Theme.accent
            }
            Fact {
                objectName: "facts." + card.entry.key
                text: card.entry.text
                color: Theme.mutedText
            }
        }
    }
}
