import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Hexwright

// Takes the map's place: one deck, or the list of all cards.
Rectangle {
    id: page

    required property Workspace workspace
    readonly property Outline outline: workspace.outline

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
        title: page.outline.onDeck ? qsTr("Deck") : qsTr("All cards")

        LabelledButton {
            objectName: "addCard"
            iconName: "add"
            text: qsTr("New card")
            onClicked: page.outline.addCard()
        }
        LabelledButton {
            objectName: "backToMap"
            iconName: "remove"
            text: qsTr("Back to the map")
            onClicked: page.outline.showMap()
        }
    }
    StackLayout {
        anchors.top: header.bottom
        anchors.bottom: page.bottom
        anchors.horizontalCenter: page.horizontalCenter
        width: Math.min(page.width, 560)
        currentIndex: page.outline.onDeck ? 0 : 1

        Form {
            form: page.workspace.inspector.deckForm
        }
        PickList {
            objectName: "cards"
            topMargin: Theme.gap
            model: page.outline.cards
            Accessible.name: qsTr("All cards")
            onPicked: key => page.outline.showCard(key)
        }
    }
}
