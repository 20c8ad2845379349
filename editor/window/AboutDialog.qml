import QtQuick
import Hexwright.Window

MessageBox {
    objectName: "aboutDialog"
    title: qsTr("Hexwright %1").arg(Qt.application.version)
    dismiss.objectName: "closeAbout"
    dismiss.text: qsTr("Close")
    defaultButton: dismiss
    text: qsTr("An editor for the maps, cards and scenarios of hex games, which can also play them.\n\nHexwright is free software under the MIT License.\n\nIt is built with JSON for Modern C++, Boost, CLI11, SQLite and Qt, which is under the GNU LGPL 3.\n\nThe German translation was made by an AI model.")
    onOpened: defaultButton.forceActiveFocus()
}
