import QtQuick
import QtQuick.Controls
import Hexwright.Kit

Button {
    id: button

    property bool isDefault

    // Whether a field in `scope` has refused its text. That field then gets the keys.
    function meetsRefusal(scope: Item): bool {
        const input = scope as HouseTextField;
        if (!scope.visible || !input || input.problem === "")
            return scope.visible && Array.from(scope.children).some(child => meetsRefusal(child));
        input.forceActiveFocus();
        return true;
    }

    implicitHeight: 28
    leftPadding: 16
    rightPadding: 16
    opacity: enabled ? 1 : 0.45
    Keys.onReturnPressed: clicked()
    Keys.onEnterPressed: clicked()

    contentItem: PlainLabel {
        horizontalAlignment: Text.AlignHCenter
        text: button.text
        color: button.isDefault ? Theme.accentText : Theme.text
    }
    background: Rectangle {
        implicitWidth: 80
        radius: Theme.radius
        color: button.isDefault ? Theme.accent : button.down || button.hovered ? Theme.selection : Theme.hover
        border.color: button.isDefault ? Theme.accent : Theme.border

        Rectangle {
            anchors.fill: parent
            anchors.margins: -3
            visible: button.activeFocus
            radius: Theme.radius + 2
            color: "transparent"
            border.color: Theme.accent
            border.width: 2
        }
    }
}
