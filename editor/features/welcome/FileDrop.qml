import QtQuick
import Hexwright.Features

// Takes files that are dropped anywhere on the window, unless something nearer takes them.
DropArea {
    id: area

    required property Welcome welcome

    onEntered: drag => drag.accepted = drag.hasUrls
    onDropped: drop => {
        drop.accept(Qt.CopyAction);
        welcome.drop(drop.urls);
    }

    Rectangle {
        // The area lies beneath the panels, and its frame above them.
        parent: area.parent
        anchors.fill: parent
        z: 1
        visible: area.containsDrag
        color: "transparent"
        border.color: Theme.accent
        border.width: 3

        PlainLabel {
            objectName: "dropHint"
            anchors.centerIn: parent
            padding: 2 * Theme.gap
            text: qsTr("Drop a project or replay to open it, or scenarios, tables, playtests or art to import them")
            color: Theme.accentText
            background: Rectangle {
                radius: 2 * Theme.radius
                color: Theme.accent
            }
        }
    }
}
