import QtQuick
import Hexwright.Document

PlainComboBox {
    required property field entry
    required property FormModel form

    objectName: "field." + entry.key
    titles: entry.choices
    chosen: entry.number
    muted: entry.mixed
    displayText: entry.mixed ? qsTr("Mixed") : entry.choices[chosen] ?? ""
    Accessible.name: entry.label
    onActivated: index => form.set(entry.key, index)
}
