import QtQuick
import QtQuick.Layouts
import Hexwright

ColumnLayout {
    id: panel

    required property Workspace workspace
    readonly property Outline outline: workspace.outline
    readonly property bool hasScenario: workspace.document.hasScenario

    spacing: 0

    PanelHeader {
        title: qsTr("Scenarios")

        SmallButton {
            objectName: "addScenario"
            iconName: "add"
            text: qsTr("Add a scenario")
            onClicked: panel.outline.addScenario()
        }
        SmallButton {
            objectName: "newScenarioFrom"
            iconName: "template"
            text: qsTr("New scenario from a shape or template")
            onClicked: panel.workspace.desktop.starter.begin(false)
        }
        SmallButton {
            objectName: "duplicateScenario"
            iconName: "duplicate"
            text: qsTr("Duplicate the scenario")
            enabled: panel.hasScenario
            onClicked: panel.outline.duplicateScenario()
        }
        SmallButton {
            objectName: "renameScenario"
            iconName: "rename"
            text: qsTr("Rename the scenario")
            enabled: panel.hasScenario
            onClicked: panel.outline.beginRenamingScenario()
        }
        SmallButton {
            objectName: "deleteScenario"
            iconName: "delete"
            text: qsTr("Delete the scenario")
            enabled: panel.hasScenario
            onClicked: panel.outline.deleteScenario()
        }
    }
    PickList {
        objectName: "scenarios"
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.preferredHeight: 1
        model: panel.outline.scenarios
        Accessible.name: qsTr("Scenarios")
        onPicked: key => panel.outline.showScenario(key)
    }
    PanelHeader {
        title: qsTr("Decks")

        SmallButton {
            objectName: "addDeck"
            iconName: "add"
            text: qsTr("Add a deck")
            onClicked: panel.outline.addDeck()
        }
        SmallButton {
            objectName: "deleteDeck"
            iconName: "delete"
            text: qsTr("Delete the deck")
            enabled: panel.outline.onDeck
            onClicked: panel.outline.deleteDeck()
        }
    }
    ListEntry {
        objectName: "allCards"
        Layout.fillWidth: true
        text: qsTr("All cards")
        font.italic: true
        detail: panel.outline.cardCount
        highlighted: panel.outline.onCards && !panel.outline.onDeck
        onClicked: panel.outline.showCard(panel.outline.card)
    }
    PickList {
        objectName: "decks"
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.preferredHeight: 1
        model: panel.outline.decks
        Accessible.name: qsTr("Decks")
        onPicked: key => panel.outline.showDeck(key)
    }
}
