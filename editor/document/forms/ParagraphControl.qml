import QtQuick
import QtQuick.Controls
import Hexwright.Document

TextArea {
    id: control

    required property field entry
    required property FormModel form
    // TextArea has no signal for the user's edits alone, and also reports changes that are none.
    property bool showing: true

    objectName: "field." + entry.key
    textFormat: TextEdit.PlainText
    wrapMode: TextEdit.Wrap
    selectByMouse: true
    leftPadding: 6
    Accessible.name: entry.label
    background: FieldBackground {
        implicitHeight: 56
        focused: control.activeFocus
    }
    onTextChanged: {
        if (activeFocus && !showing)
            form.draft(entry.key, text);
    }
    onActiveFocusChanged: form.commit()
    Keys.onTabPressed: nextItemInFocusChain().forceActiveFocus(Qt.TabFocusReason)

    // A long text must reach the autosave while it is still being written.
    Timer {
        interval: 4000
        running: control.activeFocus && !control.inputMethodComposing && control.text !== control.entry.text
        onTriggered: control.form.commit()
    }
    ValueWatcher {
        form: control.form
        value: control.entry.text
        onShow: value => {
            control.showing = true;
            control.text = value;
            control.showing = false;
        }
    }
}
