pragma ComponentBehavior: Bound
import QtQuick
import Hexwright.Document

// Draws any FormModel.
ScrollList {
    id: view

    required property FormModel form
    property real labelShare: 0.42

    function showRow(index: int) {
        if (index < 0)
            return;
        view.forceLayout();
        // What follows it is likely to be wanted next.
        view.positionViewAtIndex(Math.min(index + 5, view.count - 1), ListView.Contain);
        view.positionViewAtIndex(index, ListView.Contain);
    }

    function focusRow(key: string, isNew: bool) {
        const index = view.form.rowOf(key);
        view.showRow(index);
        settling.key = key;
        settling.restart();
        const row = view.itemAtIndex(index) as FormRow;
        if (row)
            row.takeFocus(isNew);
    }

    model: form
    spacing: 3
    topMargin: Theme.gap
    bottomMargin: Theme.gap
    // Rows just out of sight exist too, so that Tab reaches them.
    displayMarginBeginning: 600
    displayMarginEnd: 600

    delegate: FormRow {
        width: view.width
        form: view.form
        labelShare: view.labelShare
    }

    // New rows learn their heights only as they are laid out, and meanwhile push the wanted one out of sight.
    Timer {
        id: settling

        property string key

        interval: 100
        onTriggered: view.showRow(view.form.rowOf(key))
    }
    Connections {
        target: view.form

        function onFocusRequested(key: string) {
            view.focusRow(key, true);
        }

        function onValueRequested(key: string) {
            view.focusRow(key, false);
        }
    }
}
