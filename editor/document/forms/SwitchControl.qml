import QtQuick
import QtQuick.Controls
import Hexwright.Document

CheckBox {
    id: control

    required property field entry
    required property FormModel form

    objectName: "field." + entry.key
    implicitHeight: 24
    focusPolicy: Qt.TabFocus
    checked: entry.isOn
    // The field decides, since it may refuse.
    nextCheckState: () => checkState
    Accessible.name: entry.label
    Accessible.description: entry.mixed ? qsTr("Mixed") : ""
    onClicked: form.set(entry.key, !checked)

    indicator: TickBox {
        y: (control.height - height) / 2
        ticked: control.checked
        mixed: control.entry.mixed
        focused: control.visualFocus || control.hovered
    }
}
