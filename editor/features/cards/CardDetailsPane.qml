pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Hexwright.Features

// The card on view: its face, its evolution chain and where it is used.
RowLayout {
    id: pane

    required property CardDetails details

    spacing: 1

    component Listing: ColumnLayout {
        id: listing

        property string name
        property string title
        property string whenEmpty
        property RowList rows

        signal picked(string key)

        Layout.fillWidth: true
        spacing: 0

        PanelHeader {
            implicitHeight: 26
            title: listing.title
        }
        // Not a PickList, whose arrow keys would leave the page at the first row.
        ScrollList {
            objectName: listing.name
            Layout.fillWidth: true
            Layout.fillHeight: true
            model: listing.rows
            remark: listing.whenEmpty
            Accessible.name: listing.title

            delegate: RowEntry {
                objectName: listing.name + "." + entry.key
                onClicked: listing.picked(entry.key)
            }
        }
    }

    CardPreview {
        objectName: "cardPreview"
        Layout.fillHeight: true
        Layout.margins: Theme.gap
        Layout.preferredWidth: Math.min(pane.details.aspect * (pane.height - 2 * Theme.gap), pane.width / 2)
        details: pane.details
        Accessible.role: Accessible.Graphic
        Accessible.name: qsTr("The card “%1”").arg(pane.details.title)

        HoverHandler { id: pointer }
        Tip {
            visible: pointer.hovered && pane.details.hasPicture
            text: qsTr("Drag the picture to move it, and turn the wheel to zoom.")
        }
    }
    Listing {
        Layout.preferredWidth: 2
        name: "chain"
        title: qsTr("Evolution")
        whenEmpty: pane.details.title === "" ? "" : qsTr("It is in no chain.")
        rows: pane.details.chain
        onPicked: key => pane.details.goToStage(key)
    }
    Listing {
        Layout.preferredWidth: 3
        name: "uses"
        title: qsTr("Where it is used")
        whenEmpty: pane.details.title === "" ? qsTr("No card is chosen.") : qsTr("Nothing uses it.")
        rows: pane.details.uses
        onPicked: key => pane.details.goToUse(key)
    }
}
