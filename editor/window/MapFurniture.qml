import QtQuick
import Hexwright

// What floats over the map.
Item {
    id: furniture

    required property Workspace workspace
    required property BoardCanvas canvas
    required property ViewCommands commands

    SketchFrame {
        id: sketchFrame

        visible: furniture.workspace.tracing.placing && !furniture.workspace.playing
        tracing: furniture.workspace.tracing
        canvas: furniture.canvas
    }
    SketchBar {
        x: Theme.gap
        y: Theme.gap
        visible: sketchFrame.visible
        tracing: furniture.workspace.tracing
    }
    LayersCard {
        anchors.top: parent.top
        anchors.right: parent.right
        anchors.margins: Theme.gap
        visible: furniture.workspace.document.hasScenario && !furniture.workspace.playing
        layers: furniture.workspace.document.layers
        toggle: furniture.commands.layers
    }
    OverlayLegend {
        anchors.bottom: parent.bottom
        anchors.left: parent.left
        anchors.margins: Theme.gap
        visible: meaning !== "" && !furniture.workspace.playing
        meaning: furniture.workspace.mapOverlay.meaning
        legend: furniture.workspace.mapOverlay.legend
        onClosed: furniture.workspace.mapOverlay.choose(0)
    }
    MinimapCard {
        anchors.bottom: parent.bottom
        anchors.right: parent.right
        anchors.margins: Theme.gap
        canvas: furniture.canvas
        wanted: furniture.commands.minimap.checked
    }
}
