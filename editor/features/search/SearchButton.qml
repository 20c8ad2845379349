import QtQuick
import QtQuick.Controls
import Hexwright.Features

// Looks like the field that it opens.
IconButton {
    id: button

    objectName: "searchButton"
    implicitHeight: 22
    verticalPadding: 0
    display: AbstractButton.TextBesideIcon
    focusPolicy: Qt.NoFocus
    iconName: "search"
    icon.width: 14
    icon.height: 14
    icon.color: Theme.mutedText
    palette.buttonText: Theme.mutedText
    font.pixelSize: 12
    text: qsTr("Find a command, card or scenario (%1)").arg(keys.nativeText)
    tip: ""
    background: FieldBackground { focused: button.hovered }

    Shortcut {
        id: keys

        enabled: false
        sequence: button.action ? button.action.shortcut : undefined
    }
}
