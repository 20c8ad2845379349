import QtQuick
import QtQuick.Controls
import Hexwright.Kit

// A flat button with one of resources/icons/ui, tinted to suit the theme.
ToolButton {
    id: button

    property string iconName
    property string tip: text

    display: AbstractButton.IconOnly
    focusPolicy: Qt.TabFocus
    padding: 6
    icon.source: iconName ? "qrc:/icons/ui/" + iconName + ".svg" : ""
    icon.width: Theme.iconSize
    icon.height: Theme.iconSize
    icon.color: checked ? Theme.accent : Theme.text
    opacity: enabled ? 1 : 0.35
    Accessible.name: text
    ToolTip.text: tip
    ToolTip.visible: hovered && tip !== ""
    ToolTip.delay: 500

    background: Rectangle {
        radius: Theme.radius
        color: button.checked || button.down ? Theme.selection : button.hovered ? Theme.hover : "transparent"
        border.color: button.visualFocus ? Theme.accent : "transparent"
    }
}
