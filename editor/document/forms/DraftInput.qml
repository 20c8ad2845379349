import QtQuick
import Hexwright.Document

// A line of text that is a draft of its form while it is typed. Esc drops the draft, and leaving commits it.
HouseTextField {
    id: input

    required property FormModel form
    required property string value

    onActiveFocusChanged: form.commit()
    Keys.onShortcutOverride: event => event.accepted = event.key === Qt.Key_Escape
    Keys.onEscapePressed: {
        form.discardDraft();
        focus = false;
    }

    ValueWatcher {
        form: input.form
        value: input.value
        onShow: value => {
            input.text = value;
            if (!input.activeFocus)
                input.cursorPosition = 0;
        }
    }
}
