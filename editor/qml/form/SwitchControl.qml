import QtQuick
import QtQuick.Controls
import Hexwright

CheckBox {
    required property field entry
    required property FormModel form

    objectName: "field." + entry.key
    leftPadding: 0
    padding: 4
    focusPolicy: Qt.TabFocus
    checked: entry.value === true
    // The field decides, since it may refuse.
    nextCheckState: () => checkState
    Accessible.name: entry.label
    onClicked: form.set(entry.key, !checked)
}
