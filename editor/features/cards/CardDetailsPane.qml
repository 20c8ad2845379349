pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Hexwright.Features

// The card on view: its face, its evolution chain and where it is used.
RememberedSplit {
    id: pane

    required property CardDetails details

    key: "layout/cardDetails"

    component Listing: SplitPane {
        id: listing

        property string name
        property string title
        property string whenEmpty
        property RowList rows

        signal picked(string key)

        SplitView.minimumWidth: 110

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

    SplitPane {
        SplitView.minimumWidth: 60
        implicitWidth: Math.round(Math.min(pane.details.aspect * (pane.height - 2 * Theme.gap), pane.width / 2)) + 2 * Theme.gap

        CardPreview {
            objectName: "cardPreview"
            Layout.fillHeight: true
            Layout.margins: Theme.gap
            Layout.fillWidth: true
            details: pane.details
            Accessible.role: Accessible.Graphic
            Accessible.name: qsTr("The card “%1”").arg(pane.details.title)

            HoverHandler { id: pointer }
            Tip {
                visible: pointer.hovered && pane.details.hasPicture
                text: qsTr("Drag the picture to move it, and turn the wheel to zoom.")
            }
        }
    }
    Listing {
        implicitWidth: Math.round(0.3 * pane.width)
        name: "chain"
        title: qsTr("Evolution")
        whenEmpty: pane.details.title === "" ? "" : qsTr("Nothing evolves from it or into it.")
        rows: pane.details.chain
        onPicked: key => pane.details.goToStage(key)
    }
    Listing {
        name: "uses"
        title: qsTr("Where it is used")
        whenEmpty: pane.details.title === "" ? qsTr("No card is chosen.") : qsTr("Nothing uses it.")
        rows: pane.details.uses
        onPicked: key => pane.details.goToUse(key)
    }
}
