import QtQuick
import QtQuick.Layouts
import Hexwright.Document

// A name and its value, both of the designer's choosing.
RowLayout {
    id: control

    required property field entry
    required property FormModel form

    spacing: 6

    HouseTextField {
        id: name

        objectName: "field.name." + control.entry.key
        Layout.fillWidth: true
        Layout.preferredWidth: 4
        Accessible.name: qsTr("Name of “%1”").arg(control.entry.label)
        onTextEdited: control.form.draftLabel(control.entry.key, text)
        onActiveFocusChanged: control.form.commit()
        onAccepted: control.form.relabel(control.entry.key, text)
        Keys.onTabPressed: control.form.relabel(control.entry.key, text)
        Keys.onShortcutOverride: event => event.accepted = event.key === Qt.Key_Escape
        Keys.onEscapePressed: {
            control.form.discardDraft();
            focus = false;
        }

        ValueWatcher {
            form: control.form
            value: control.entry.label
            onShow: value => {
                name.text = value;
                if (!name.activeFocus)
                    name.cursorPosition = 0;
            }
        }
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
