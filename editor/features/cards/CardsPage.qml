import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Hexwright.Features

// Takes the map's place: one deck, or the list of all cards.
Rectangle {
    id: page

    required property CardTable table
    required property CardDetails details
    required property FormModel deckForm
    required property FormModel deckStatistics
    required property Navigator navigator

    signal newCardWanted

    color: Theme.panel

    component LabelledButton: SmallButton {
        implicitWidth: implicitContentWidth + 2 * Theme.gap
        display: AbstractButton.TextBesideIcon
        spacing: 4
        tip: ""
    }

    PanelHeader {
        id: header

        width: page.width
        title: page.navigator.onDeck ? qsTr("Deck") : qsTr("All cards")

        LabelledButton {
            objectName: "addCard"
            iconName: "add"
            text: qsTr("New card")
            onClicked: page.newCardWanted()
        }
        LabelledButton {
            objectName: "backToMap"
            iconName: "remove"
            text: qsTr("Back to the map")
            onClicked: page.navigator.showMap()
        }
    }
    SplitView {
        anchors.top: header.bottom
        anchors.bottom: page.bottom
        width: page.width
        orientation: Qt.Vertical

        handle: Rectangle {
            implicitHeight: 3
            color: SplitHandle.hovered || SplitHandle.pressed ? Theme.accent : Theme.border
        }

        StackLayout {
            SplitView.fillHeight: true
            SplitView.minimumHeight: 140
            currentIndex: page.navigator.onDeck ? 0 : 1

            RowLayout {
                spacing: 0

                Form {
                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    form: page.deckForm
                }
                Form {
                    objectName: "deckStatistics"
                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    form: page.deckStatistics
                }
            }
            CardTableView {
                table: page.table
            }
        }
        CardDetailsPane {
            visible: !page.navigator.onDeck || page.navigator.card !== ""
            SplitView.preferredHeight: Math.round(0.36 * page.height)
            SplitView.minimumHeight: 80
            details: page.details
        }
    }
}
