import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Hexwright.Kit

// A dialog that begins with a paragraph.
HouseDialog {
    id: dialog

    property alias text: body.text
    property alias details: detailColumn.data

    ScrollView {
        Layout.fillWidth: true
        Layout.preferredHeight: Math.min(body.implicitHeight, 320)
        contentWidth: availableWidth
        clip: true

        // So that a path or a cause can be copied.
        TextArea {
            id: body

            padding: 0
            leftPadding: 0
            readOnly: true
            selectByMouse: true
            activeFocusOnTab: false
            textFormat: TextEdit.PlainText
            wrapMode: TextEdit.Wrap
            Accessible.name: dialog.title
        }
    }
    ColumnLayout {
        id: detailColumn

        visible: children.length > 0
        spacing: Theme.gap
    }
}
