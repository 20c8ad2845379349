import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Hexwright.Window

RememberedSplit {
    id: panel

    required property Workspace workspace
    readonly property Outline outline: workspace.outline
    readonly property bool showsItem: workspace.navigator.onMap && (workspace.edit.hasSelection || workspace.timeline.hasSelection)
    readonly property bool showsLayout: workspace.layoutEditor.onView
    readonly property bool showsCard: workspace.navigator.onCards && !showsLayout && workspace.navigator.card !== ""

    key: "layout/inspector"
    orientation: Qt.Vertical

    SplitPane {
        SplitView.fillHeight: true
        SplitView.minimumHeight: 90

        PanelHeader {
            objectName: "inspectorHeader"
            title: panel.showsLayout ? panel.workspace.layoutEditor.title : panel.workspace.inspector.title

            SmallButton {
                objectName: "duplicateCard"
                visible: panel.showsCard
                iconName: "duplicate"
                text: qsTr("Duplicate the card")
                onClicked: panel.outline.duplicateCard()
            }
            SmallButton {
                objectName: "deleteCard"
                visible: panel.showsCard
                iconName: "delete"
                text: qsTr("Delete the card from the project")
                onClicked: panel.outline.deleteCard()
            }
            SmallButton {
                visible: panel.showsItem
                iconName: "delete"
                text: qsTr("Delete (Del)")
                onClicked: panel.workspace.edit.deleteSelection()
            }
            SmallButton {
                visible: panel.showsItem
                iconName: "remove"
                text: qsTr("Back to the scenario (Esc)")
                onClicked: panel.workspace.edit.clearSelection()
            }
        }
        Form {
            objectName: "layoutForm"
            visible: panel.showsLayout
            Layout.fillWidth: true
            Layout.fillHeight: true
            form: panel.workspace.layoutEditor.form
        }
        Form {
            objectName: "inspector"
            visible: !panel.showsLayout
            Layout.fillWidth: true
            Layout.fillHeight: true
            form: panel.workspace.inspector.form
        }
        LibraryDialog {
            library: panel.workspace.inspector.library
        }
    }
    FindingsPanel {
        room: 0.3 * panel.height
        findings: panel.workspace.analysis.findings
    }
}
