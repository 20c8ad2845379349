import QtQuick
import QtQuick.Controls
import Hexwright

// What lies over the map.
QtObject {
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
}
