pragma ComponentBehavior: Bound
import QtQuick
import Hexwright.Document

// Says when a text control should show its field's value again: on a change, and after an entry that may have been
// refused.
QtObject {
    id: watcher

    required property FormModel form
    required property string value
    readonly property Connections entries: Connections {
        target: watcher.form

        function onEntered() {
            watcher.show(watcher.value);
        }
    }

    signal show(string value)

    onValueChanged: show(value)
    Component.onCompleted: show(value)
}
