pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import Hexwright

WideMenu {
    id: menu

    required property Welcome desktop

    title: qsTr("Open Recent")
    enabled: count > 0

    Instantiator {
        model: menu.desktop.recent
        onObjectAdded: (index, object) => menu.insertItem(index, object)
        onObjectRemoved: (index, object) => menu.takeItem(index)

        Command {
            id: file

            required property listRow entry

            objectName: "reopen." + entry.title
            action: Action {
                text: file.entry.title
                onTriggered: menu.desktop.openRecent(file.entry.key)
            }
        }
    }
}
