import QtQuick
import QtQuick.Controls
import Hexwright

CheckBox {
    id: control

    required property field entry
    required property FormModel form

    objectName: "field." + entry.key
    implicitHeight: 24
    focusPolicy: Qt.TabFocus
    checked: entry.value === true
    // The field decides, since it may refuse.
    nextCheckState: () => checkState
    Accessible.name: entry.label
    onClicked: form.set(entry.key, !checked)

    indicator: FieldBackground {
        y: (control.height - height) / 2
        implicitWidth: 18
        implicitHeight: 18
        focused: control.visualFocus || control.hovered
        color: control.checked ? Theme.accent : Theme.field

        PlainLabel {
            anchors.centerIn: parent
            visible: control.checked
            text: "✓"
            color: Theme.accentText
            font.bold: true
        }
    }
}
