#include "models/findings.h"

#include "catalog/catalog.h"
#include "catalog/review.h"
#include "qtbase/text.h"
#include "sim/expectations.h"

#include <QCoreApplication>

namespace hexwright {

Findings::Findings(Document& document) : m_document(document)
{
    m_worker.setMaxThreadCount(1);
    connect(&document, &Document::scenarioReplaced, this, [this] {
        ++m_edition;
        m_review = {};
        setRows({});
    });
    connect(&document, &Document::settled, this, &Findings::refresh);
}

void Findings::choose(int row)
{
    if (row < 0 || row >= std::ssize(m_review.findings))
        return;
    const std::vector<Cell> cells = m_review.findings[row].at;
    m_document.commitDraft();
    if (!cells.empty())
        m_document.show({m_document.viewpoint().scenario});
    emit chosen(cells);
}

void Findings::fix(int row)
{
    m_document.commitDraft();
    m_document.endGesture();
    if (m_shownEdition != m_edition || row < 0 || row >= std::ssize(m_review.findings))
        return;
    if (const std::optional<Patch> patch = m_review.findings[row].fix)
        m_document.applyLarge(*patch, m_document.scenario().tiles.size());
}

const std::vector<Message>* Findings::failuresOf(std::size_t check) const
{
    const bool known =
        check < m_review.checks.size() && m_review.checks[check].first == m_document.scenario().checks.at(check).name;
    return known ? &m_review.checks[check].second : nullptr;
}

void Findings::wait()
{
    m_worker.waitForDone();
    QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
}

Findings::Review Findings::reviewed(const Scenario& scenario)
{
    Review result{review(scenario)};
    // review() has played them. They are played one by one only if one failed, or could not be played.
    const bool allPassed = std::ranges::none_of(
        result.findings, [](const Finding& finding) { return finding.stopsPlay || finding.check == "check.failed"; });
    std::shared_ptr<const RuleSet> rules;
    for (const SavedCheck& check : scenario.checks) {
        std::vector<Message>& failures = result.checks.emplace_back(check.name, std::vector<Message>()).second;
        if (allPassed)
            continue;
        try {
            if (!rules)
                rules = makeRuleSet(scenario);
            failures = hexwright::failuresOf(check, rules);
        } catch (const Error& error) {
            failures = {error.message()};
        }
    }
    return result;
}

void Findings::refresh()
{
    const int edition = ++m_edition;
    m_worker.clear();
    if (!m_document.hasScenario()) {
        show({});
        return;
    }
    m_worker.start([this, edition, scenario = m_document.scenario()] {
        QMetaObject::invokeMethod(this, [this, edition, result = reviewed(scenario)] {
            if (edition == m_edition)
                show(result);
        });
    });
}

void Findings::show(Review review)
{
    m_review = std::move(review);
    m_shownEdition = m_edition;
    std::vector<Row> rows;
    rows.reserve(m_review.findings.size());
    for (const Finding& finding : m_review.findings) {
        rows.push_back({.key = QString::number(rows.size()),
                        .title = sentence(finding.message),
                        .detail = qstring(finding.check),
                        .marked = finding.severity == Severity::Error,
                        .text = finding.fix ? translated(finding.fix->title) : QString()});
    }
    setRows(rows);
    if (!m_review.checks.empty())
        emit checksJudged();
}

} // namespace hexwright
