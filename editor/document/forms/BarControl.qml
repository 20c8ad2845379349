import QtQuick
import Hexwright.Document

Item {
    id: control

    required property field entry
    required property FormModel form

    implicitHeight: 24

    Rectangle {
        anchors.verticalCenter: parent.verticalCenter
        width: control.width - share.width - Theme.gap
        height: 10
        radius: 3
        color: Theme.hover

        Rectangle {
            width: parent.width * control.entry.share
            height: parent.height
            radius: 3
            color: Theme.accent
        }
    }
    PlainLabel {
        id: share

        objectName: "field." + control.entry.key
        anchors.right: parent.right
        width: 48
        height: control.height
        horizontalAlignment: Text.AlignRight
        text: control.entry.preview
        Accessible.name: qsTr("%1: %2").arg(control.entry.label).arg(text)
    }
}
