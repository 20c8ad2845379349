import QtQuick
import QtQuick.Controls
import Hexwright

ListView {
    id: view

    clip: true
    boundsBehavior: Flickable.StopAtBounds
    currentIndex: -1
    ScrollBar.vertical: ScrollBar {
        policy: view.contentHeight > view.height + 1 ? ScrollBar.AlwaysOn : ScrollBar.AlwaysOff
        contentItem: Rectangle {
            implicitWidth: 6
            radius: 3
            color: Theme.mutedText
            opacity: 0.5
        }
    }
}
