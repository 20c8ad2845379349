import QtQuick
import QtQuick.Controls
import Hexwright.Kit

ListView {
    id: view

    /// Shown while it is empty.
    property string remark

    clip: true
    boundsBehavior: Flickable.StopAtBounds
    currentIndex: -1
    // Qt 6.4 builds buffered rows in the background, and trips over them if the model is reset meanwhile.
    cacheBuffer: 0
    ScrollBar.vertical: ScrollBar {
        policy: view.contentHeight > view.height + 1 ? ScrollBar.AlwaysOn : ScrollBar.AlwaysOff
        contentItem: Rectangle {
            implicitWidth: 6
            radius: 3
            color: Theme.mutedText
            opacity: 0.5
        }
    }

    PlainLabel {
        objectName: view.objectName + ".remark"
        width: view.width
        visible: view.count === 0 && text !== ""
        padding: Theme.gap
        wrapMode: Text.Wrap
        text: view.remark
        color: Theme.mutedText
    }
}
