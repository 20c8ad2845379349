import QtQuick
import Hexwright.Document

HouseTextField {
    id: control

    required property field entry
    required property FormModel form

    objectName: "field." + entry.key
    placeholderTextColor: Theme.mutedText
    placeholderText: entry.mixed ? qsTr("Mixed") : ""
    Accessible.name: entry.label
    onTextEdited: form.draft(entry.key, text)
    onActiveFocusChanged: form.commit()
    // Giving up the focus commits, and hands the keys back to the tools.
    onAccepted: focus = false
    Keys.onShortcutOverride: event => event.accepted = event.key === Qt.Key_Escape
    Keys.onEscapePressed: {
        form.discardDraft();
        focus = false;
    }

    ValueWatcher {
        form: control.form
        value: control.entry.text
        onShow: value => {
            control.text = value;
            if (!control.activeFocus)
                control.cursorPosition = 0;
        }
    }
}
