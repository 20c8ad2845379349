pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import Hexwright.Document

// How its parent's text reads so far, and what may come next. It floats, so that no row moves under the pointer.
Popup {
    id: popup

    required property typingHelp help
    property int chosen: -1
    property bool above

    signal taken(int offer)

    // False if there is nothing to choose from.
    function step(by: int): bool {
        if (!visible || list.count === 0)
            return false;
        chosen = Math.max(-1, Math.min(chosen + by, list.count - 1));
        list.positionViewAtIndex(Math.max(0, chosen), ListView.Contain);
        return true;
    }

    y: above ? -height - 2 : parent.height + 2
    width: parent.width
    padding: 1
    closePolicy: Popup.NoAutoClose
    onAboutToShow: above = parent.mapToItem(null, 0, parent.height).y > Overlay.overlay.height - 260
    background: Rectangle {
        radius: Theme.radius
        color: Theme.window
        border.color: Theme.mutedText
    }

    Column {
        PlainLabel {
            objectName: "reading"
            width: popup.availableWidth
            padding: 6
            text: popup.help.reading
            wrapMode: Text.Wrap
            font.pixelSize: 12
            color: popup.help.understood ? Theme.good : popup.help.isWrong ? Theme.error : Theme.mutedText
        }
        ScrollList {
            id: list

            width: popup.availableWidth
            height: Math.min(count, 6.5) * 26
            model: popup.help.offers

            delegate: ChoiceEntry {
                objectName: "offer." + modelData
                focusPolicy: Qt.NoFocus
                highlighted: popup.chosen === index
                onClicked: popup.taken(index)
            }
        }
    }
}
