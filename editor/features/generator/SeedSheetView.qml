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

    // No seed may move away from under the pointer or the keys.
    Binding {
        target: view.generator.sheet
        property: "held"
        value: pointer.hovered || (area.activeFocus && area.byKeys)
    }
    RowLayout {
        PlainLabel {
            Layout.fillWidth: true
            objectName: "seedsTitle"
            text: view.generator.sheet.ranked ? qsTr("Seeds, the fairest first") : qsTr("Seeds")
            font.bold: true
        }
        DialogButton {
            objectName: "otherSeeds"
            text: qsTr("Other Seeds")
            onClicked: view.generator.drawOtherSeeds()
        }
    }
    FocusScope {
        id: area

        property bool byKeys

        Layout.fillWidth: true
        Layout.fillHeight: true
        opacity: view.generator.sheet.outdated && view.generator.sheet.job.lasting ? 0.4 : 1

        HoverHandler {
            id: pointer
        }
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
                    onVisualFocusChanged: area.byKeys = visualFocus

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
    // Its room stays, or the seeds would move.
    Item {
        Layout.fillWidth: true
        implicitHeight: 30

        JobBar {
            width: parent.width
            job: view.generator.sheet.job
            titled: false
            button.visible: false
        }
    }
    WrappedLabel {
        Layout.minimumHeight: 40
        text: qsTr("How the sides share the wins of a few quick games, before the map is evened out.")
        color: Theme.mutedText
    }
}
