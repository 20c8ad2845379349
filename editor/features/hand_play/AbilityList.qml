pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Hexwright.Features

// The abilities of the unit that a person is to move. The first nine have a number key.
ScrollList {
    id: list

    required property HandPlay hand

    signal chosen

    objectName: "abilities"
    model: hand.abilities
    remark: hand.awaited ? qsTr("The abilities that the acting unit can use are listed here.") : ""

    delegate: ListEntry {
        id: row

        required property int index
        required property abilityEntry entry

        objectName: "ability." + index
        width: list.width
        implicitHeight: implicitContentHeight + 12
        verticalPadding: 6
        text: entry.title
        highlighted: entry.chosen
        onHighlightedChanged: {
            if (highlighted)
                list.positionViewAtIndex(index, ListView.Contain);
        }
        onClicked: {
            list.hand.chooseAbility(index);
            list.chosen();
        }

        contentItem: GridLayout {
            columns: 2
            rowSpacing: 2

            PlainLabel {
                Layout.fillWidth: true
                text: row.text
                color: row.entry.whyNot ? Theme.mutedText : Theme.text
                font.bold: true
            }
            PlainLabel {
                text: row.index < 9 ? row.index + 1 : ""
                color: Theme.mutedText
            }
            WrappedLabel {
                objectName: "abilityTerms." + row.index
                Layout.columnSpan: 2
                text: row.entry.terms
                color: row.entry.whyNot ? Theme.mutedText : Theme.warning
                font.pixelSize: 12
            }
            WrappedLabel {
                objectName: "abilityText." + row.index
                Layout.columnSpan: 2
                text: row.entry.text
                color: Theme.mutedText
                font.pixelSize: 12
            }
            WrappedLabel {
                objectName: "abilityWhyNot." + row.index
                Layout.columnSpan: 2
                visible: text !== ""
                text: row.entry.whyNot
                color: Theme.error
                font.pixelSize: 12
            }
        }
    }
}
