pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import Hexwright.Features

// A workbook's sheets side by side: a tick imports one, and its name shows its columns.
ListView {
    id: tabs

    required property TableImporter importer

    implicitHeight: 40
    orientation: ListView.Horizontal
    boundsBehavior: Flickable.StopAtBounds
    clip: true
    cacheBuffer: 0
    spacing: 4
    model: importer.sheets
    currentIndex: importer.shown
    highlightMoveDuration: 0

    ScrollBar.horizontal: ScrollBar {
        policy: tabs.contentWidth > tabs.width ? ScrollBar.AlwaysOn : ScrollBar.AlwaysOff
    }
    delegate: Rectangle {
        id: tab

        required property listRow entry
        required property int index

        width: parts.width + Theme.gap
        height: 30
        radius: Theme.radius
        color: index === tabs.importer.shown ? Theme.selection : Theme.field
        border.color: entry.marked ? Theme.warning : Theme.border

        Row {
            id: parts

            x: Theme.gap
            anchors.verticalCenter: parent.verticalCenter

            TickOption {
                objectName: "importSheet." + tab.entry.key
                width: 20
                autoExclusive: false
                checkable: false
                checked: !tab.entry.inactive
                Accessible.name: qsTr("Import %1").arg(tab.entry.title)
                onClicked: tabs.importer.toggleSheet(tab.index)
            }
            AbstractButton {
                id: name

                objectName: "showSheet." + tab.entry.key
                height: 26
                horizontalPadding: Theme.gap
                text: tab.entry.title
                onClicked: tabs.importer.showSheet(tab.index)

                contentItem: PlainLabel {
                    text: name.text
                    verticalAlignment: Text.AlignVCenter
                    color: tab.entry.inactive ? Theme.mutedText : Theme.text
                    font.underline: name.visualFocus
                }
            }
        }
    }
}
