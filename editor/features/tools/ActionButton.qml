import QtQuick
import Hexwright.Features

// An icon for an action, whose tip names its key.
IconButton {
    id: button

    objectName: "do." + iconName
    implicitWidth: 30
    implicitHeight: 30
    padding: 5
    tip: keys.nativeText === "" ? text : qsTr("%1 (%2)").arg(text).arg(keys.nativeText)

    Shortcut {
        id: keys

        enabled: false
        sequence: button.action ? button.action.shortcut : undefined
    }
}
