import QtQuick
import QtQuick.Layouts
import Hexwright.Features

// A kind of game, with the small map that it starts from.
WelcomeCard {
    id: card

    signal playWanted

    objectName: "starter." + entry.key

    contentItem: ColumnLayout {
        spacing: 2

        Thumbnail {
            Layout.fillWidth: true
            Layout.preferredHeight: Math.round(0.68 * card.availableWidth)
            board: card.entry.board
            dark: Theme.dark
        }
        WrappedLabel {
            text: card.text
            font.bold: true
            font.pixelSize: 16
        }
        WrappedLabel {
            Layout.fillHeight: true
            verticalAlignment: Text.AlignTop
            text: card.entry.text
            font.pixelSize: 12
            color: Theme.mutedText
        }
        RowLayout {
            WrappedLabel {
                text: card.entry.detail
                font.pixelSize: 12
                color: Theme.accent
            }
            DialogButton {
                objectName: "playStarter." + card.entry.key
                implicitWidth: implicitContentWidth + leftPadding + rightPadding
                implicitHeight: 24
                text: qsTr("Play")
                Accessible.name: qsTr("Play %1").arg(card.text)
                onClicked: card.playWanted()
            }
        }
    }
}
