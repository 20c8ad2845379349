import QtQuick
import QtQuick.Controls
import Hexwright.Window

// How the board is shown.
Item {
    id: commands

    required property BoardCanvas canvas
    required property PlayController play

    readonly property Action zoomIn: Action {
        text: qsTr("Zoom In")
        shortcut: "Ctrl++"
        enabled: commands.canvas.visible
        onTriggered: commands.canvas.zoomIn()
    }
    readonly property Action zoomOut: Action {
        text: qsTr("Zoom Out")
        shortcut: "Ctrl+-"
        enabled: commands.canvas.visible
        onTriggered: commands.canvas.zoomOut()
    }
    readonly property Action fit: Action {
        text: qsTr("Fit to Window")
        shortcut: "Ctrl+0"
        enabled: commands.canvas.visible
        onTriggered: commands.canvas.fit()
    }
    readonly property Action art: RememberedSwitch {
        key: "view/art"
        usual: true
        text: qsTr("Art")
        shortcut: "F9"
    }
    readonly property Action gridOverArt: RememberedSwitch {
        key: "view/gridOverArt"
        usual: true
        text: qsTr("Grid over Art")
        enabled: commands.art.checked
    }
    readonly property Action coordinates: RememberedSwitch {
        key: "view/coordinates"
        text: qsTr("Coordinates")
    }
    readonly property Action animate: RememberedSwitch {
        key: "view/animated"
        text: qsTr("Animate Moves and Flips")
        onCheckedChanged: checked => commands.play.animated = checked
        Component.onCompleted: {
            usual = commands.play.animated;
            commands.play.animated = checked;
        }
    }
    readonly property Action layers: RememberedSwitch {
        key: "layout/layers"
        text: qsTr("Layers")
        shortcut: "Ctrl+L"
    }
    readonly property Action minimap: RememberedSwitch {
        key: "layout/minimap"
        usual: true
        text: qsTr("Minimap")
    }

    Shortcut {
        sequence: "Ctrl+="
        onActivated: commands.zoomIn.trigger()
    }
}
