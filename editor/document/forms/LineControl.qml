import QtQuick
import Hexwright.Document

DraftInput {
    required property field entry

    // Giving up the focus hands the keys back to the tools. A refusal keeps it, and keeps Enter from a dialog.
    function enter(): bool {
        // What stood against it may have been mended in another field.
        if (problem !== "")
            form.draft(entry.key, text);
        form.commit();
        if (problem === "")
            focus = false;
        return problem === "";
    }

    objectName: "field." + entry.key
    value: entry.text
    problem: entry.problem
    placeholderTextColor: Theme.mutedText
    placeholderText: entry.mixed ? qsTr("Mixed") : entry.control === FieldKind.Color ? "" : entry.preview
    Accessible.name: entry.label
    onTextEdited: form.draft(entry.key, text)
    Keys.onReturnPressed: event => event.accepted = !enter()
    Keys.onEnterPressed: event => event.accepted = !enter()
}
