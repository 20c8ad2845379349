pragma ComponentBehavior: Bound
import QtQuick
import Hexwright

// Draws any FormModel.
ScrollList {
    id: view

    required property FormModel form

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
    }

    Connections {
        target: view.form

        function onFocusRequested(key: string) {
            view.forceLayout();
            view.positionViewAtIndex(view.form.rowOf(key), ListView.Contain);
            const row = view.itemAtIndex(view.form.rowOf(key)) as FormRow;
            if (row)
                row.takeFocus();
        }
    }
}
