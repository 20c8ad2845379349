import QtQuick
import QtQuick.Controls
import Hexwright.Kit

Button {
    id: button

    property string help

    implicitHeight: 28
    leftPadding: 12
    rightPadding: 12
    focusPolicy: Qt.TabFocus
    opacity: enabled ? 1 : 0.4
    contentItem: PlainLabel {
        text: button.text
        horizontalAlignment: Text.AlignHCenter
    }

    Tip {
        visible: button.hovered && text !== ""
        text: button.help
    }
}
