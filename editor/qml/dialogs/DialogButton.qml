import QtQuick
import QtQuick.Controls

Button {
    implicitHeight: 28
    leftPadding: 16
    rightPadding: 16
    highlighted: activeFocus
    Keys.onReturnPressed: clicked()
    Keys.onEnterPressed: clicked()
}
