import QtQuick
import QtQuick.Layouts
import Hexwright.Window

Rectangle {
    id: bar

    required property string hint
    required property BoardCanvas canvas
    required property Invitations invitations

    implicitHeight: 26
    color: Theme.window

    EdgeLine {}
    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: Theme.gap
        anchors.rightMargin: Theme.gap
        spacing: 2 * Theme.gap

        PlainLabel {
            objectName: "hint"
            Layout.fillWidth: true
            text: bar.hint
            color: Theme.mutedText
        }
        PlainLabel {
            Layout.maximumWidth: bar.width / 2
            visible: bar.canvas.visible
            text: bar.canvas.hoverText
        }
        PlainLabel {
            visible: bar.canvas.visible
            text: qsTr("%1%").arg(Math.round(100 * bar.canvas.zoom))
            color: Theme.mutedText
        }
        HostingSign {
            Layout.maximumWidth: bar.width / 3
            invitations: bar.invitations
        }
    }
}
