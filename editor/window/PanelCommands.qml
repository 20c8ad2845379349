import QtQuick
import QtQuick.Controls
import Hexwright.Window

// Which panels are shown.
QtObject {
    readonly property bool anyOnTheRight: inspector.checked || meter.checked || fairness.checked || undoSteps.checked
    readonly property Action project: RememberedSwitch {
        key: "layout/projectShown"
        text: qsTr("Scenarios and Decks")
        usual: true
    }
    readonly property Action tiles: RememberedSwitch {
        key: "layout/tilesShown"
        text: qsTr("Tiles")
        usual: true
    }
    readonly property Action inspector: RememberedSwitch {
        key: "layout/inspectorShown"
        text: qsTr("Inspector and Checks")
        usual: true
    }
    readonly property Action meter: RememberedSwitch {
        key: "layout/meterShown"
        text: qsTr("Win Rates")
        shortcut: "F4"
        usual: true
    }
    readonly property Action fairness: RememberedSwitch {
        key: "layout/fairnessShown"
        text: qsTr("Fairness")
        shortcut: "F3"
    }
    readonly property Action undoSteps: RememberedSwitch {
        key: "layout/undoStepsShown"
        text: qsTr("Undo Steps")
        shortcut: "Ctrl+Alt+Z"
    }
    readonly property Action reset: Action {
        text: qsTr("Reset the Window")
        onTriggered: Preferences.resetLayout()
    }
}
