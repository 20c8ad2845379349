import QtQuick
import QtQuick.Controls
import Hexwright

// What lies over the map.
QtObject {
    id: commands

    required property Workspace workspace
    readonly property bool onMap: workspace.document.hasScenario && workspace.outline.onMap && !workspace.playing

    readonly property Action chooseSketch: Action {
        text: qsTr("Choose a Sketch to Trace…")
        enabled: commands.onMap
        onTriggered: commands.workspace.tracing.choose()
    }
    readonly property Action placeSketch: Action {
        text: qsTr("Move, Size or Remove the Sketch")
        enabled: commands.onMap && commands.workspace.tracing.present
        onTriggered: commands.workspace.tracing.placing = true
    }
    readonly property Action layers: RememberedSwitch {
        key: "layout/layers"
        text: qsTr("Layers")
        shortcut: "Ctrl+L"
    }
    readonly property Action markFindings: RememberedSwitch {
        key: "layout/markFindings"
        usual: true
        text: qsTr("Mark Findings on the Map")
    }
    readonly property Binding marking: Binding {
        target: commands.workspace.findings
        property: "marksMap"
        value: commands.markFindings.checked
    }
    readonly property Action minimap: RememberedSwitch {
        key: "layout/minimap"
        usual: true
        text: qsTr("Minimap")
    }
}
