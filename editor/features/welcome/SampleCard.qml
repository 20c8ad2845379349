import QtQuick
import QtQuick.Layouts
import Hexwright.Features

// A sample's map and briefing.
WelcomeCard {
    id: card

    objectName: "sample." + entry.key
    implicitHeight: 170

    contentItem: ColumnLayout {
        spacing: 2

        Thumbnail {
            Layout.fillWidth: true
            Layout.fillHeight: true
            board: card.entry.board
            dark: Theme.dark
        }
        RowLayout {
            PlainLabel {
                Layout.fillWidth: true
                text: card.text
                font.bold: true
            }
            PlainLabel {
                text: card.entry.detail
                font.pixelSize: 11
                color: Theme.mutedText
            }
        }
        WrappedLabel {
            objectName: "briefing." + card.entry.key
            Layout.preferredHeight: 54
            verticalAlignment: Text.AlignTop
            text: card.entry.text
            font.pixelSize: 11
            elide: Text.ElideRight
            color: Theme.mutedText
        }
    }

    Tip {
        text: card.entry.text
        visible: card.hovered
    }
}
