import QtQuick
import QtQuick.Controls

ListView {
    id: view

    clip: true
    boundsBehavior: Flickable.StopAtBounds
    currentIndex: -1
    ScrollBar.vertical: ScrollBar {
        policy: view.contentHeight > view.height + 1 ? ScrollBar.AlwaysOn : ScrollBar.AlwaysOff
    }
}
