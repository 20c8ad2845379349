import QtQuick
import Hexwright.Kit

Rectangle {
    required property bool focused

    implicitHeight: 26
    radius: 3
    color: Theme.field
    border.color: focused ? Theme.accent : Theme.border
}
