import QtQuick
import Hexwright.Document

DraftInput {
    required property field entry

    // Giving up the focus hands the keys back to the tools. A refusal keeps it, and keeps Enter from a dialog.
    function enter(event: KeyEvent) {
        form.commit();
        event.accepted = problem !== "";
        focus = event.accepted && focus;
    }

    objectName: "field." + entry.key
    key: entry.key
    value: entry.text
    problem: entry.problem
    placeholderTextColor: Theme.mutedText
    placeholderText: entry.mixed ? qsTr("Mixed") : entry.control === FieldKind.Color ? "" : entry.preview
    Accessible.name: entry.label
    onTextEdited: form.draft(entry.key, text)
    Keys.onReturnPressed: event => enter(event)
    Keys.onEnterPressed: event => enter(event)
}
