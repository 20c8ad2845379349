import QtQuick
import Hexwright.Kit

// One of a list of plain titles.
ListEntry {
    required property int index
    required property string modelData

    objectName: "choice." + modelData
    width: ListView.view.width
    text: modelData
}
