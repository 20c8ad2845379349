pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Hexwright.Document

// One field: its label, the control that it names, and perhaps a button that removes it.
Item {
    id: row

    required property field entry
    required property FormModel form
    property real labelShare: 0.42
    readonly property bool isHeading: entry.control === FieldKind.Heading
    readonly property bool isParagraph: entry.control === FieldKind.Paragraph

    // A new row asks for its name first, if it has one to edit.
    function takeFocus(isNew: bool) {
        const input = loader.item as Item;
        if (!input)
            return;
        input.forceActiveFocus();
        if (input instanceof NamedControl)
            (input as NamedControl).takeFocus(isNew);
        else if (input instanceof SentenceControl)
            (input as SentenceControl).moveToEnd();
        else if (input instanceof TextField)
            (input as TextField).selectAll();
    }

    implicitHeight: layout.implicitHeight + layout.anchors.bottomMargin + (entry.control === FieldKind.Section || isHeading ? 4 : 0)

    Repeater {
        model: row.entry.depth

        Rectangle {
            required property int index

            x: (1.5 + index) * Theme.gap
            y: -3
            width: 1
            height: row.height + 3
            color: Theme.border
        }
    }
    ProblemLabel {
        id: problem

        objectName: "problem." + row.entry.key
        x: layout.x
        width: layout.width
        anchors.bottom: parent.bottom
        verticalAlignment: Text.AlignTop
        topPadding: 2
        bottomPadding: 2
        text: row.entry.problem
        font.pixelSize: 12
    }
    GridLayout {
        id: layout

        x: (row.entry.depth > 0 ? 1.5 + row.entry.depth : 1) * Theme.gap
        width: row.width - x - Theme.gap - 4
        anchors.bottom: parent.bottom
        anchors.bottomMargin: row.entry.problem === "" ? 0 : problem.implicitHeight
        columns: row.isParagraph ? 1 : 4
        columnSpacing: 6
        rowSpacing: 0

        HelpLabel {
            objectName: "label." + row.entry.key
            visible: row.entry.labelled
            Layout.fillWidth: row.entry.controlFile === "" || row.isParagraph
            Layout.preferredWidth: Math.round(layout.width * row.labelShare)
            Layout.minimumHeight: 24
            text: row.entry.label
            help: row.entry.help
            cursorShape: row.entry.opens ? Qt.PointingHandCursor : Qt.ArrowCursor
            wrapMode: Text.Wrap
            font.bold: row.isHeading || row.entry.isOpen
            font.underline: row.entry.opens && (hovered || activeFocus)
            activeFocusOnTab: row.entry.opens
            Accessible.role: row.entry.opens ? Accessible.Link : Accessible.StaticText
            Keys.onReturnPressed: row.form.open(row.entry.key)
            color: row.entry.marked ? Theme.warning : row.entry.opens ? Theme.accent : row.isHeading ? Theme.text : Theme.mutedText

            TapHandler {
                enabled: row.entry.opens
                onTapped: row.form.open(row.entry.key)
            }
        }
        FieldControl {
            id: loader

            entry: row.entry
            form: row.form
            Layout.fillWidth: true
            Layout.preferredWidth: 1
        }
        SmallButton {
            objectName: "raise." + row.entry.key
            visible: row.entry.raisable
            iconName: "move-up"
            text: qsTr("Move up")
            onClicked: row.form.raise(row.entry.key)
        }
        SmallButton {
            objectName: "remove." + row.entry.key
            visible: row.entry.removable
            iconName: "remove"
            text: qsTr("Remove")
            onClicked: row.form.remove(row.entry.key)
        }
    }
}
