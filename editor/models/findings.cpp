#include "models/findings.h"

#include "qtbase/text.h"

namespace hexwright {

Findings::Findings(Document& document) : m_document(document)
{
    connect(&document, &Document::settled, this, &Findings::refresh);
}

void Findings::choose(int row)
{
    if (row < 0 || row >= std::ssize(m_findings))
        return;
    const std::vector<Cell> cells = m_findings[row].at;
    m_document.commitDraft();
    if (!cells.empty())
        m_document.show({m_document.viewpoint().scenario});
    emit chosen(cells);
}

void Findings::refresh()
{
    m_findings = m_document.hasScenario() ? validate(m_document.scenario()) : std::vector<Finding>();
    std::vector<Row> rows;
    rows.reserve(m_findings.size());
    for (const Finding& finding : m_findings) {
        rows.push_back({.key = QString::number(rows.size()),
                        .title = sentence(finding.message),
                        .detail = qstring(finding.check),
                        .marked = finding.severity == Severity::Error});
    }
    setRows(rows);
}

} // namespace hexwright
