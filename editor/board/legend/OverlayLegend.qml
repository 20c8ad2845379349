pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Hexwright.Board

// In a corner of the map: what its colours mean.
FloatingCard {
    id: card

    required property string meaning
    required property list<badge> legend
    property bool closable: true

    signal closed

    leftPadding: Theme.gap

    RowLayout {
        spacing: 0

        PlainLabel {
            objectName: "overlayMeaning"
            rightPadding: Theme.gap
            text: card.meaning
        }
        Row {
            Repeater {
                model: card.legend

                BadgeView {
                    required property badge modelData

                    content: modelData
                    radius: 0
                    bold: false
                }
            }
        }
        SmallButton {
            objectName: "closeOverlay"
            visible: card.closable
            iconName: "remove"
            text: qsTr("Remove the overlay")
            onClicked: card.closed()
        }
    }
}
