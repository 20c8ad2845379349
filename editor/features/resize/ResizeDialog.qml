import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Hexwright.Features

HouseDialog {
    id: dialog

    required property Resizer resizer
    readonly property int grow: (shrink.checked ? -1 : 1) * by
    property int by: 1
    property int columns
    property int rows

    function preview() {
        if (visible && toSize.checked)
            resizer.previewSize(columns, rows);
        else if (visible)
            resizer.preview(grow, side.chosen, stretch.checked);
    }

    title: qsTr("Resize the map")
    defaultButton: resizer.losesMuch ? null : confirm
    staysOpen: true
    dismiss.objectName: "cancelResize"
    confirm.objectName: "confirmResize"
    confirm.text: resizer.dropsPieces ? qsTr("Resize and Drop Pieces") : qsTr("Resize")
    confirm.enabled: resizer.ready
    onConfirmed: {
        resizer.apply();
        close();
    }
    width: Math.min(1200, Overlay.overlay.width - 8 * Theme.gap)
    height: Math.min(800, Overlay.overlay.height - 8 * Theme.gap)
    onGrowChanged: preview()
    onColumnsChanged: preview()
    onRowsChanged: preview()
    onAboutToShow: {
        columns = resizer.size.width;
        rows = resizer.size.height;
        if (resizer.hasSize)
            toSize.checked = true;
        else if (toSize.checked)
            growing.checked = true;
    }
    onOpened: {
        preview();
        if (toSize.checked) {
            columnsField.takeFocus();
        } else {
            amount.forceActiveFocus();
            amount.selectAll();
        }
    }
    onClosed: resizer.close()

    RowLayout {
        spacing: 2 * Theme.gap

        ColumnLayout {
            Layout.fillWidth: false
            Layout.preferredWidth: 320
            spacing: Theme.gap

            RowLayout {
                visible: !dialog.resizer.hasOnlySize

                TickOption {
                    id: toSize

                    objectName: "sizeMap"
                    visible: dialog.resizer.hasSize
                    text: qsTr("To a size")
                    onCheckedChanged: dialog.preview()
                }
                TickOption {
                    id: growing

                    objectName: "growMap"
                    text: qsTr("Grow")
                    checked: true
                }
                TickOption {
                    id: shrink

                    objectName: "shrinkMap"
                    text: qsTr("Shrink")
                }
            }
            GridLayout {
                visible: toSize.checked
                columns: 2
                columnSpacing: Theme.gap

                PlainLabel { text: columnsField.label }
                SideField {
                    id: columnsField

                    key: "resizeWidth"
                    label: qsTr("Width")
                    value: dialog.columns
                    longest: dialog.resizer.longestSide
                    onEdited: tiles => dialog.columns = tiles
                }
                PlainLabel { text: rowsField.label }
                SideField {
                    id: rowsField

                    key: "resizeHeight"
                    label: qsTr("Height")
                    value: dialog.rows
                    longest: dialog.resizer.longestSide
                    onEdited: tiles => dialog.rows = tiles
                }
            }
            PlainComboBox {
                id: side

                objectName: "resizeSide"
                visible: !toSize.checked
                Layout.fillWidth: true
                chosen: 0
                titles: [qsTr("All round"), qsTr("At the top"), qsTr("On the right"), qsTr("At the bottom"), qsTr("On the left")]
                Accessible.name: qsTr("Where")
                onActivated: index => chosen = index
                onChosenChanged: dialog.preview()
            }
            RowLayout {
                visible: !toSize.checked

                PlainLabel {
                    Layout.fillWidth: true
                    text: side.chosen === 0 ? qsTr("Rings") : side.chosen % 2 === 1 ? qsTr("Rows") : qsTr("Columns")
                }
                NumberField {
                    id: amount

                    Layout.preferredWidth: 80
                    key: "resizeAmount"
                    value: dialog.by
                    from: 0
                    to: 9999
                    Accessible.name: qsTr("By how many")
                    onEdited: number => dialog.by = number
                }
                SmallButton {
                    iconName: "subtract"
                    text: qsTr("Less")
                    onClicked: amount.step(-1)
                }
                SmallButton {
                    objectName: "resizeMore"
                    iconName: "add"
                    text: qsTr("More")
                    onClicked: amount.step(1)
                }
            }
            TickOption {
                id: stretch

                objectName: "stretchMap"
                visible: !toSize.checked
                autoExclusive: false
                text: qsTr("Stretch")
                onToggled: dialog.preview()
            }
            WrappedLabel {
                color: Theme.mutedText
                text: toSize.checked ? qsTr("Pieces and holes keep their places in proportion.") : stretch.checked ? qsTr("Terrain, lanes, areas and pieces move and grow in proportion.") : qsTr("Everything stays on its hex.")
            }
            WrappedLabel {
                objectName: "resizeSummary"
                Layout.topMargin: Theme.gap
                text: dialog.resizer.problem || dialog.resizer.summary
                color: dialog.resizer.problem ? Theme.error : Theme.text
            }
            PlainLabel {
                text: qsTr("What would be lost")
                font.bold: true
                color: losses.count > 0 ? Theme.warning : Theme.text
            }
            PointerList {
                id: losses

                objectName: "losses"
                Layout.fillWidth: true
                Layout.fillHeight: true
                model: dialog.resizer.losses
                remark: !dialog.resizer.ready ? "" : shrink.checked ? qsTr("Only tiles, with nothing on them.") : qsTr("Nothing.")
                Accessible.name: qsTr("What would be lost")
                onChosen: row => dialog.resizer.pointOut(row)
            }
            JobBar {
                job: dialog.resizer.job
                titled: false
            }
        }
        ThemedCanvas {
            Layout.fillWidth: true
            Layout.fillHeight: true
            controller: dialog.resizer.board
            Accessible.name: qsTr("The map as it would be")
        }
    }
}
