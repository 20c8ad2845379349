pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import Hexwright.Document

// Pictures, of which one can be chosen. Past three rows it scrolls.
GridView {
    id: gallery

    required property field entry
    required property FormModel form

    objectName: "field." + entry.key
    implicitHeight: cellHeight * Math.min(3.3, Math.ceil(count / Math.max(1, Math.floor(width / cellWidth))))
    cellWidth: 50
    cellHeight: 50
    clip: true
    cacheBuffer: 0
    interactive: contentHeight > height + 1
    boundsBehavior: Flickable.StopAtBounds
    model: entry.choices.length
    ScrollBar.vertical: ScrollBar {}

    delegate: PictureButton {
        required property int index

        objectName: "picture." + gallery.entry.key + "." + index
        width: gallery.cellWidth
        height: gallery.cellHeight
        picture: gallery.entry.choiceKeys[index] ?? ""
        text: gallery.entry.choices[index] ?? ""
        checked: !gallery.entry.mixed && gallery.entry.number === index
        onClicked: gallery.form.set(gallery.entry.key, checked ? -1 : index)
    }
}
