pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import Hexwright.Document

LineControl {
    id: control

    readonly property int hues: 12

    // Three shades of each hue, and then greys.
    function shade(index: int): color {
        const row = Math.floor(index / hues);
        const along = (index % hues) / hues;
        return row < 3 ? Qt.hsla(along, 0.48, 0.76 - 0.19 * row, 1) : Qt.hsla(0, 0, 0.95 - 0.85 * along, 1);
    }

    rightPadding: opener.width + 8

    component Swatch: AbstractButton {
        id: swatch

        property color fill

        implicitWidth: 20
        implicitHeight: 20
        background: Rectangle {
            radius: 3
            color: swatch.fill
            border.width: swatch.visualFocus || swatch.hovered ? 2 : 1
            border.color: swatch.visualFocus || swatch.hovered ? Theme.accent : Theme.border
        }
    }

    Swatch {
        id: opener

        objectName: "swatch." + control.entry.key
        x: control.width - width - 3
        anchors.verticalCenter: parent.verticalCenter
        fill: control.entry.preview
        Accessible.name: qsTr("Choose a colour")
        ToolTip.text: Accessible.name
        ToolTip.visible: hovered && !shades.visible
        ToolTip.delay: 500
        onClicked: shades.open()
    }
    Popup {
        id: shades

        x: control.width - width
        y: control.height
        margins: Theme.gap
        focus: true

        Grid {
            columns: control.hues
            spacing: 2

            Repeater {
                model: shades.visible ? 4 * control.hues : 0

                Swatch {
                    required property int index

                    objectName: "shade." + index
                    fill: control.shade(index)
                    Accessible.name: String(fill)
                    onClicked: {
                        control.form.set(control.entry.key, String(fill));
                        shades.close();
                    }
                }
            }
        }
    }
}
