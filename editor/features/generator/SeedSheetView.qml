pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Hexwright.Features

// Twelve seeds to pick from.
ColumnLayout {
    id: view

    required property MapGenerator generator

    spacing: Theme.gap

    RowLayout {
        PlainLabel {
            Layout.fillWidth: true
            text: qsTr("Seeds, the fairest first")
            font.bold: true
        }
        DialogButton {
            objectName: "otherSeeds"
            text: qsTr("Other Seeds")
            onClicked: view.generator.drawOtherSeeds()
        }
    }
    Item {
        id: area

        Layout.fillWidth: true
        Layout.fillHeight: true
        opacity: view.generator.sheet.job.lasting ? 0.4 : 1

        Grid {
            columns: 3
            spacing: 4

            Repeater {
                model: view.generator.sheet

                AbstractButton {
                    id: card

                    required property boardEntry entry
                    readonly property bool chosen: entry.key === view.generator.seed

                    objectName: "seed." + entry.key
                    width: (area.width - 8) / 3
                    height: (area.height - 12) / 4
                    text: entry.text
                    focusPolicy: Qt.StrongFocus
                    Accessible.name: text
                    onClicked: view.generator.pick(entry.key)

                    background: Rectangle {
                        radius: Theme.radius
                        color: card.chosen ? Theme.selection : card.hovered ? Theme.hover : Theme.window
                        border.color: card.chosen || card.visualFocus ? Theme.accent : Theme.border
                        border.width: card.visualFocus ? 2 : 1
                    }

                    Thumbnail {
                        anchors.fill: parent
                        anchors.margins: 3
                        anchors.bottomMargin: figure.height + 3
                        board: card.entry.board
                        dark: Theme.dark
                    }
                    PlainLabel {
                        id: figure

                        anchors.horizontalCenter: parent.horizontalCenter
                        anchors.bottom: parent.bottom
                        bottomPadding: 2
                        text: card.entry.title
                        font.bold: card.chosen
                    }
                    Tip {
                        text: card.text
                        visible: card.hovered
                    }
                }
            }
        }
    }
    JobBar {
        job: view.generator.sheet.job
        titled: false
    }
    WrappedLabel {
        Layout.minimumHeight: 40
        text: qsTr("At 100%, the seats have equal land and equal walks.")
        color: Theme.mutedText
    }
}
