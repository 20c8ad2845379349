pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import Hexwright.Features

WideMenu {
    id: menu

    required property Exports exports

    title: qsTr("Export As")

    Instantiator {
        model: menu.exports.formats
        onObjectAdded: (index, object) => menu.insertItem(index, object)

        Command {
            id: format

            required property listRow entry

            objectName: "exportAs." + entry.key
            action: Action {
                text: qsTr("%1…").arg(format.entry.title)
                enabled: menu.enabled
                onTriggered: menu.exports.exportAs(format.entry.key)
            }
        }
    }
}
