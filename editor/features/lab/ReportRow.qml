pragma ComponentBehavior: Bound
import QtQuick
import Hexwright.Features

// One line of a report: a heading, a statement, a chart or a row of a table.
Item {
    id: row

    required property reportLine entry
    required property ReportModel report
    required property RememberedColumns columns
    readonly property list<int> widths: columns.fitted(entry.table, entry.cells.length, index => entry.widthOf(index, width), width)
    readonly property bool isHeading: entry.part === ReportPart.Heading
    readonly property bool isWords: isHeading || (entry.part === ReportPart.Statement && !entry.hasEvidence)
    readonly property bool isChart: entry.part === ReportPart.Chart

    objectName: "report." + entry.key
    implicitHeight: entry.hasEvidence ? finding.implicitHeight + 4 : isWords ? label.implicitHeight : isChart ? picture.implicitHeight + Theme.gap : cells.implicitHeight + 1

    TonedLabel {
        id: label

        width: row.width
        visible: row.isWords
        topPadding: row.isHeading ? 2.5 * Theme.gap : 2
        bottomPadding: 4
        words: row.entry.words
        font.bold: row.isHeading
        font.pixelSize: row.isHeading ? 15 : 13
    }
    ReportFinding {
        id: finding

        objectName: row.objectName + ".finding"
        width: Math.min(row.width, 760)
        visible: row.entry.hasEvidence
        line: row.entry
        report: row.report
    }
    ReportChart {
        id: picture

        width: Math.min(row.width, 760)
        height: implicitHeight
        visible: row.isChart
        chart: row.entry.chart
        Accessible.name: row.entry.words.text
    }
    Row {
        id: cells

        Repeater {
            model: row.entry.cells

            TonedLabel {
                id: cell

                required property int index
                required property tonedText modelData

                z: row.widths.length - index
                width: row.widths[index] ?? 0
                padding: 4
                leftPadding: index === 0 ? 0 : 4
                words: modelData
                opacity: row.entry.part === ReportPart.TableHeadings ? 0.8 : 1

                ColumnEdge {
                    visible: row.entry.part === ReportPart.TableHeadings
                    columns: row.columns
                    column: row.entry.table + "." + cell.index
                    onFitWanted: fit(row.entry.fittingWidth(cell.index))
                }
            }
        }
    }
    Rectangle {
        y: cells.height
        width: cells.width
        height: 1
        color: row.entry.part === ReportPart.TableHeadings ? Theme.mutedText : Theme.border
    }
}
