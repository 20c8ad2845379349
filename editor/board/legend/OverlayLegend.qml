pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Hexwright.Board

// In a corner of the map: what its colours mean.
Pane {
    id: card

    required property string meaning
    required property var legend
    property bool closable: true

    signal closed

    padding: 3
    leftPadding: Theme.gap
    background: Rectangle {
        radius: Theme.radius
        color: Theme.panel
        border.color: Theme.border
    }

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

                Rectangle {
                    id: swatch

                    required property var modelData

                    implicitWidth: Math.max(22, figure.implicitWidth + 6)
                    implicitHeight: 20
                    color: modelData.tint

                    PlainLabel {
                        id: figure

                        anchors.centerIn: parent
                        text: swatch.modelData.figure
                        color: swatch.modelData.ink
                        font.pixelSize: 11
                    }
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
