pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import Hexwright.Features

WideMenu {
    id: menu

    required property Welcome welcome

    title: qsTr("Open Recent")
    enabled: count > 0

    Instantiator {
        model: menu.welcome.recent
        onObjectAdded: (index, object) => menu.insertItem(index, object)
        onObjectRemoved: (index, object) => menu.takeItem(index)

        Command {
            id: file

            required property listRow entry

            objectName: "reopen." + entry.title
            action: Action {
                text: file.entry.title
                onTriggered: menu.welcome.openRecent(file.entry.key)
            }
        }
    }
}
