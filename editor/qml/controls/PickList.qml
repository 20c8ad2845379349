pragma ComponentBehavior: Bound
import QtQuick
import Hexwright

// Shows a RowList.
ScrollList {
    id: list

    signal picked(string key)

    delegate: ListEntry {
        required property listRow entry

        objectName: list.objectName + "." + entry.key
        width: list.width
        text: entry.title
        detail: entry.detail
        marked: entry.marked
        highlighted: entry.current
        onClicked: list.picked(entry.key)
    }
}
