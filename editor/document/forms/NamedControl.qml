import QtQuick
import QtQuick.Layouts
import Hexwright.Document

// A name and its value, both of the designer's choosing.
RowLayout {
    id: control

    required property field entry
    required property FormModel form

    spacing: 6

    DraftInput {
        id: name

        objectName: "field.name." + control.entry.key
        Layout.fillWidth: true
        Layout.preferredWidth: 4
        form: control.form
        value: control.entry.label
        Accessible.name: qsTr("Name of “%1”").arg(control.entry.label)
        onTextEdited: control.form.draftLabel(control.entry.key, text)
        onAccepted: control.form.relabel(control.entry.key, text)
        Keys.onTabPressed: control.form.relabel(control.entry.key, text)
    }
    LineControl {
        id: line

        Layout.fillWidth: true
        Layout.preferredWidth: 5
        entry: control.entry
        form: control.form
    }

    function takeFocus(atName: bool) {
        const input = atName ? name : line;
        input.forceActiveFocus();
        input.selectAll();
    }
}
