import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Hexwright.Features

// Takes the map's place: one deck, the list of all cards, or their layouts.
Rectangle {
    id: page

    required property CardTable table
    required property CardDetails details
    required property LayoutEditor layoutEditor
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
        title: page.layoutEditor.onView ? qsTr("Card layouts") : page.navigator.onDeck ? qsTr("Deck") : qsTr("All cards")

        LabelledButton {
            objectName: "openLayouts"
            visible: !page.layoutEditor.onView
            iconName: "template"
            text: qsTr("Layouts")
            onClicked: page.layoutEditor.open()
        }
        LabelledButton {
            objectName: "backToCards"
            visible: page.layoutEditor.onView
            iconName: "accept"
            text: qsTr("Back to the cards")
            onClicked: page.navigator.showCard(page.navigator.card)
        }
        LabelledButton {
            objectName: "addCard"
            visible: !page.layoutEditor.onView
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
    LayoutsView {
        anchors.top: header.bottom
        anchors.bottom: page.bottom
        width: page.width
        visible: page.layoutEditor.onView
        editor: page.layoutEditor
    }
    RememberedSplit {
        visible: !page.layoutEditor.onView
        anchors.top: header.bottom
        anchors.bottom: page.bottom
        width: page.width
        orientation: Qt.Vertical
        key: "layout/cards"

        StackLayout {
            SplitView.fillHeight: true
            SplitView.minimumHeight: 140
            currentIndex: page.navigator.onDeck ? 0 : 1

            RememberedSplit {
                key: "layout/deck"

                Form {
                    SplitView.minimumWidth: 195
                    implicitWidth: Math.round(page.width / 2)
                    form: page.deckForm
                }
                Form {
                    objectName: "deckStatistics"
                    SplitView.minimumWidth: 195
                    form: page.deckStatistics
                }
            }
            CardTableView {
                table: page.table
            }
        }
        CardDetailsPane {
            visible: !page.navigator.onDeck || page.navigator.card !== ""
            implicitHeight: Math.round(0.36 * page.height)
            SplitView.minimumHeight: 80
            details: page.details
        }
    }
}
