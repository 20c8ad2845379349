import QtQuick
import Hexwright.Document

DraftInput {
    required property field entry

    objectName: "field." + entry.key
    value: entry.text
    placeholderTextColor: Theme.mutedText
    placeholderText: entry.mixed ? qsTr("Mixed") : entry.control === FieldKind.Number ? entry.preview : ""
    Accessible.name: entry.label
    onTextEdited: form.draft(entry.key, text)
    // Giving up the focus commits, and hands the keys back to the tools.
    onAccepted: focus = false
}
