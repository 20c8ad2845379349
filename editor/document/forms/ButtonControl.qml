import QtQuick
import QtQuick.Controls
import Hexwright.Document

Button {
    required property field entry
    required property FormModel form

    objectName: "field." + entry.key
    implicitHeight: 26
    focusPolicy: Qt.TabFocus
    text: entry.label
    onClicked: form.set(entry.key, true)
}
