import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Hexwright.Features

// One field of a form, only as wide as it needs to be.
RowLayout {
    id: row

    required property field entry
    required property FormModel form
    property bool labelled: entry.control !== FieldKind.Button
    readonly property real choiceWidth: Math.min(190, 44 + Array.from(entry.choices).reduce((widest, title) => Math.max(widest, metrics.advanceWidth(title)), 30))

    spacing: 5

    FontMetrics {
        id: metrics

        font: label.font
    }
    HelpLabel {
        id: label

        objectName: "label." + row.entry.key
        Layout.leftMargin: Theme.gap
        visible: row.labelled
        text: row.entry.label
        help: row.entry.help
        color: Theme.mutedText
    }
    FieldControl {
        entry: row.entry
        form: row.form
        Layout.leftMargin: row.labelled ? 0 : Theme.gap
        Layout.preferredWidth: row.entry.control === FieldKind.Number ? 80 : row.entry.control === FieldKind.Choice ? row.choiceWidth : metrics.advanceWidth(row.entry.label) + 32
        // A click leaves the keys with the map, where Space pans.
        onLoaded: {
            if (item instanceof Control)
                (item as Control).focusPolicy = Qt.TabFocus;
        }

        ProblemTip {
            name: row.entry.key
            text: row.entry.problem
        }
    }
}
