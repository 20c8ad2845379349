import QtQuick
import QtQuick.Controls
import Hexwright.Features

Item {
    id: commands

    required property CommandSearch search

    function openListing(dialog: HouseDialog) {
        search.collect(ApplicationWindow.menuBar);
        dialog.open();
    }

    readonly property Action find: Action {
        text: qsTr("Find Anything…")
        shortcut: "Ctrl+K"
        onTriggered: commands.openListing(searchDialog)
    }
    readonly property Action keys: Action {
        text: qsTr("Keys")
        shortcut: "Shift+F1"
        onTriggered: commands.openListing(keysDialog)
    }

    Shortcut {
        sequence: "Ctrl+Shift+P"
        onActivated: commands.find.trigger()
    }
    SearchDialog { id: searchDialog; search: commands.search }
    KeysDialog { id: keysDialog; search: commands.search }
}
