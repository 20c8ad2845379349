import QtQuick
import QtQuick.Layouts
import Hexwright.Features

// The table of cards, under what narrows it.
ColumnLayout {
    id: view

    required property CardTable table

    spacing: 0

    RowLayout {
        Layout.margins: 6
        spacing: 6

        HouseTextField {
            objectName: "field.cardFilter"
            Layout.fillWidth: true
            Layout.preferredWidth: 4
            placeholderText: qsTr("Filter")
            text: view.table.filter
            Accessible.name: qsTr("Filter the cards")
            onTextEdited: view.table.filter = text
            onAccepted: sheet.forceActiveFocus()
            Keys.onDownPressed: sheet.forceActiveFocus()
            Keys.onShortcutOverride: event => event.accepted = event.key === Qt.Key_Escape
            Keys.onEscapePressed: view.table.filter = ""
        }
        PlainComboBox {
            objectName: "field.cardKind"
            Layout.fillWidth: true
            Layout.preferredWidth: 3
            titles: view.table.kinds
            chosen: view.table.kind
            Accessible.name: qsTr("Kind of card")
            onActivated: index => view.table.kind = index
        }
        PlainComboBox {
            objectName: "field.cardScope"
            Layout.fillWidth: true
            Layout.preferredWidth: 5
            titles: view.table.scopes
            chosen: view.table.own ? 1 : 0
            Accessible.name: qsTr("Edit for")
            onActivated: index => view.table.own = index === 1
        }
        PlainLabel {
            objectName: "cardTally"
            Layout.minimumWidth: 64
            horizontalAlignment: Text.AlignRight
            text: view.table.tally
            color: Theme.mutedText
        }
    }
    CardSheetView {
        id: sheet

        Layout.fillWidth: true
        Layout.fillHeight: true
        table: view.table
    }
}
