import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Hexwright.Features

// The timeline's title, which folds and unfolds it, with its buttons as children.
Rectangle {
    id: header

    required property Action shown
    default property alias buttons: row.data

    implicitHeight: 28
    color: Theme.window

    RowLayout {
        id: row

        anchors.fill: parent
        anchors.rightMargin: 2
        spacing: 0

        SmallButton {
            objectName: "foldTimeline"
            Layout.preferredWidth: implicitContentWidth + 20
            display: AbstractButton.TextBesideIcon
            iconName: header.shown.checked ? "move-down" : "move-up"
            text: header.shown.text
            font.bold: true
            tip: header.shown.checked ? qsTr("Fold the timeline away") : qsTr("Show the timeline")
            onClicked: header.shown.trigger()
        }
    }
}
