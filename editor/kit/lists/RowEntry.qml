import QtQuick
import Hexwright.Kit

// Shows one row of a RowList, as wide as its view.
ListEntry {
    required property listRow entry
    required property int index

    width: ListView.view.width
    text: entry.title
    detail: entry.detail
    marked: entry.marked
    faint: entry.inactive
    highlighted: entry.current
}
