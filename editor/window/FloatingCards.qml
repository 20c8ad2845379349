import QtQuick
import Hexwright.Window

// What floats over the map.
Item {
    id: cards

    required property Workspace workspace
    required property BoardCanvas canvas
    required property ViewCommands commands

    SketchFrame {
        id: sketchFrame

        visible: cards.workspace.sketch.placing && !cards.workspace.navigator.playing
        sketch: cards.workspace.sketch
        canvas: cards.canvas
    }
    SketchBar {
        x: Theme.gap
        y: Theme.gap
        visible: sketchFrame.visible
        sketch: cards.workspace.sketch
    }
    LayersCard {
        anchors.top: parent.top
        anchors.right: parent.right
        anchors.margins: Theme.gap
        visible: cards.workspace.navigator.hasScenario && !cards.workspace.navigator.playing
        layers: cards.workspace.document.layers
        toggle: cards.commands.layers
    }
    OverlayLegend {
        anchors.bottom: parent.bottom
        anchors.left: parent.left
        anchors.margins: Theme.gap
        visible: meaning !== "" && !cards.workspace.navigator.playing
        meaning: cards.workspace.analysis.overlay.meaning
        legend: cards.workspace.analysis.overlay.legend
        onClosed: cards.workspace.analysis.overlay.choose(0)
    }
    MinimapCard {
        anchors.bottom: parent.bottom
        anchors.right: parent.right
        anchors.margins: Theme.gap
        canvas: cards.canvas
        wanted: cards.commands.minimap.checked
    }
}
