import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Hexwright.Features

RememberedSplit {
    id: panel

    required property Outline outline
    required property Navigator navigator
    readonly property int leastHeight: types.visible ? 236 : 180

    signal templateWanted
    signal tileTypeWanted(string type)

    key: "layout/project"
    orientation: Qt.Vertical

    SplitPane {
        SplitView.fillHeight: true
        SplitView.minimumHeight: 60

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
                onClicked: panel.templateWanted()
            }
            SmallButton {
                objectName: "duplicateScenario"
                iconName: "duplicate"
                text: qsTr("Duplicate the scenario")
                enabled: panel.navigator.hasScenario
                onClicked: panel.outline.duplicateScenario()
            }
            SmallButton {
                objectName: "renameScenario"
                iconName: "rename"
                text: qsTr("Rename the scenario")
                enabled: panel.navigator.hasScenario
                onClicked: panel.outline.beginRenamingScenario()
            }
            SmallButton {
                objectName: "deleteScenario"
                iconName: "delete"
                text: qsTr("Delete the scenario")
                enabled: panel.navigator.hasScenario
                onClicked: panel.outline.deleteScenario()
            }
        }
        PickList {
            objectName: "scenarios"
            Layout.fillWidth: true
            Layout.fillHeight: true
            model: panel.outline.scenarios
            Accessible.name: qsTr("Scenarios")
            onPicked: key => panel.navigator.showScenario(key)
        }
    }
    SplitPane {
        SplitView.minimumHeight: 112
        implicitHeight: Math.round((panel.height + 52) * (types.visible ? 0.33 : 0.5))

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
                enabled: panel.navigator.onDeck
                onClicked: panel.outline.deleteDeck()
            }
        }
        ListEntry {
            objectName: "allCards"
            Layout.fillWidth: true
            text: qsTr("All cards")
            font.italic: true
            detail: panel.outline.cardCount
            highlighted: panel.navigator.onCards && !panel.navigator.onDeck
            onClicked: panel.navigator.showCard(panel.navigator.card)
        }
        PickList {
            objectName: "decks"
            Layout.fillWidth: true
            Layout.fillHeight: true
            model: panel.outline.decks
            Accessible.name: qsTr("Decks")
            onPicked: key => panel.navigator.showDeck(key)
        }
        ListEntry {
            id: typesEntry

            objectName: "allTileTypes"
            Layout.fillWidth: true
            visible: types.count > 0
            checkable: true
            text: (checked ? "▾ " : "▸ ") + qsTr("Tile types")
            detail: types.count
        }
    }
    PickList {
        id: types

        objectName: "tileTypes"
        SplitView.minimumHeight: 52
        implicitHeight: Math.round(0.4 * panel.height)
        visible: typesEntry.visible && typesEntry.checked
        model: panel.outline.tileTypes
        Accessible.name: qsTr("Tile types")
        onPicked: key => panel.tileTypeWanted(key)
    }
}
