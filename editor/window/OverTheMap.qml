import QtQuick
import Hexwright.Window

// What floats over the map.
Item {
    id: over

    required property Workspace workspace
    required property BoardCanvas canvas
    required property ViewCommands commands

    SketchFrame {
        id: sketchFrame

        visible: over.workspace.sketch.placing && !over.workspace.navigator.playing
        sketch: over.workspace.sketch
        canvas: over.canvas
    }
    SketchBar {
        x: Theme.gap
        y: Theme.gap
        visible: sketchFrame.visible
        sketch: over.workspace.sketch
    }
    Rectangle {
        anchors.fill: parent
        visible: over.workspace.timeline.typicalRound.picked
        color: "transparent"
        border.color: Theme.accent
        border.width: 3
    }
    LayersCard {
        anchors.top: parent.top
        anchors.right: parent.right
        anchors.margins: Theme.gap
        visible: over.workspace.navigator.hasScenario && !over.workspace.navigator.playing
        layers: over.workspace.document.layers
        toggle: over.commands.layers
        mostHeight: over.height - 3 * Theme.gap
        footer: DecorationPane {
            width: parent.width
            actions: over.workspace.edit.decorations
        }
    }
    OverlayLegend {
        anchors.bottom: parent.bottom
        anchors.left: parent.left
        anchors.margins: Theme.gap
        visible: meaning !== "" && !over.workspace.navigator.playing
        meaning: over.workspace.analysis.overlay.meaning
        legend: over.workspace.analysis.overlay.legend
        onClosed: over.workspace.analysis.overlay.choose(0)
    }
    MinimapCard {
        anchors.bottom: parent.bottom
        anchors.right: parent.right
        anchors.margins: Theme.gap
        canvas: over.canvas
        wanted: over.commands.minimap.checked
    }
}
