import QtQuick
import Hexwright.Document

// The control that a field names. A row keeps its kind for as long as it lives.
Loader {
    id: loader

    required property field entry
    required property FormModel form

    visible: entry.controlFile !== ""
    Component.onCompleted: setSource(entry.controlFile, {
        "entry": Qt.binding(() => loader.entry),
        "form": form
    })
}
