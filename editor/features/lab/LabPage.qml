pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Hexwright.Features

// Takes the map's place: the lab's tabs, each a form beside what it came to.
Rectangle {
    id: page

    required property Lab lab
    readonly property LabTab tab: lab.tab

    color: Theme.panel

    Rectangle {
        id: header

        width: page.width
        height: 36
        color: Theme.window

        LabSwitch {
            objectName: "labTab"
            x: 4
            anchors.verticalCenter: header.verticalCenter
            titles: page.lab.titles
            chosen: page.lab.current
            onPicked: index => page.lab.choose(index)
        }
    }
    RememberedSplit {
        anchors.top: header.bottom
        anchors.bottom: page.bottom
        width: page.width
        key: "layout/lab"

        SplitPane {
            SplitView.preferredWidth: 300
            SplitView.minimumWidth: 270

            DialogButton {
                objectName: "runLab"
                Layout.fillWidth: true
                Layout.margins: Theme.gap
                Layout.bottomMargin: 0
                visible: text !== ""
                isDefault: true
                text: page.tab.runTitle
                onClicked: {
                    if (!meetsRefusal(formHolder))
                        page.tab.run();
                }
            }
            // A form of its own for each tab, so that no row of one is taken for a row of another.
            Item {
                id: formHolder

                Layout.fillWidth: true
                Layout.fillHeight: true

                Repeater {
                    model: [page.tab]

                    Form {
                        required property LabTab modelData

                        width: formHolder.width
                        height: formHolder.height
                        form: modelData.form
                    }
                }
            }
            RowLayout {
                Layout.margins: Theme.gap
                visible: page.tab.exportable
                spacing: 4

                PlainLabel {
                    Layout.fillWidth: true
                    text: qsTr("Export")
                    color: Theme.mutedText
                }
                Repeater {
                    model: ["html", "csv", "json"]

                    TextButton {
                        required property string modelData

                        objectName: "exportResult." + modelData
                        implicitWidth: 66
                        text: modelData.toUpperCase()
                        onClicked: page.tab.exportAs(modelData)
                    }
                }
            }
        }
        SplitPane {
            SplitView.minimumWidth: 340

            LabOutcome {
                Layout.fillWidth: true
                Layout.fillHeight: true
                opacity: page.tab.job.lasting && !page.tab.showsFinds ? 0.5 : 1
                tab: page.tab
            }
            JobBar {
                Layout.margins: Theme.gap
                job: page.tab.job
                keeps: true
            }
        }
    }
}
