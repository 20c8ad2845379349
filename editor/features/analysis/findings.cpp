#include "analysis/findings.h"

#include "canvas/ghost.h"
#include "qtbase/text.h"
#include "validate/acceptance.h"

namespace hexwright {
namespace {

std::vector<PlacedSheet> marksOf(std::span<const Finding> findings)
{
    std::vector<PlacedSheet> sheets;
    for (const Severity severity : {Severity::Warning, Severity::Error}) {
        std::vector<Cell> cells;
        for (const Finding& finding : findings) {
            if (finding.severity == severity)
                cells.insert(cells.end(), finding.at.begin(), finding.at.end());
        }
        if (!cells.empty())
            sheets.push_back(
                {sheetOf(cells), severity == Severity::Error ? PlacedSheet::Look::Error : PlacedSheet::Look::Warning});
    }
    return sheets;
}

bool sameMarks(const PlacedSheet& one, const PlacedSheet& other)
{
    return one.look == other.look && *one.sheet->cells == *other.sheet->cells;
}

bool isMendedByEvening(const Scenario& scenario, const Finding& finding)
{
    return finding.check == seatUnfairCheck && scenario.rules->isPlayable();
}

QString fixTitleOf(const Scenario& scenario, const Finding& finding)
{
    if (isMendedByEvening(scenario, finding))
        return Findings::tr("Even out the map…");
    return finding.fix ? translated(finding.fix->title) : QString();
}

} // namespace

Findings::Findings(Document& document) : m_document(document)
{
    connect(&document, &Document::scenarioReplaced, this, &Findings::forget);
    connect(&document, &Document::settled, this, &Findings::refresh);
    connect(this, &Findings::marksMapChanged, this, &Findings::showMarks);
}

QString Findings::summary() const
{
    const int accepted = static_cast<int>(m_review.findings.size()) - m_review.open;
    if (anyOpen())
        return tr("%n finding(s)", nullptr, m_review.open);
    return accepted == 0 ? tr("Nothing found") : tr("%n accepted", nullptr, accepted);
}

const Finding* Findings::findingAt(int row) const
{
    return row >= 0 && row < std::ssize(m_review.findings) ? &m_review.findings[row] : nullptr;
}

void Findings::choose(int row)
{
    if (findingAt(row) == nullptr)
        return;
    const std::vector<Cell> cells = findingAt(row)->at;
    const Holder holder = findingAt(row)->holder;
    m_document.commitDraft();
    if (cells.empty() && holder.kind != Holder::Kind::None) {
        emit holderChosen(holder);
        return;
    }
    if (!cells.empty() && m_document.viewpoint().page != Viewpoint::Page::Map)
        m_document.show({m_document.viewpoint().scenario});
    emit chosen(cells);
}

void Findings::fix(int row)
{
    m_document.interrupt();
    const Finding* finding = findingAt(row);
    if (isBehind())
        m_document.refuse(Message::tr("the checks are catching up with your last edit; try again in a moment"));
    else if (finding != nullptr && isMendedByEvening(m_document.scenario(), *finding))
        emit evenOutWanted();
    else if (finding != nullptr && finding->fix)
        m_document.applyLarge(*finding->fix, m_document.scenario().tiles.size());
}

void Findings::offerToAccept(int row)
{
    if (const Finding* finding = findingAt(row)) {
        m_offered = *finding;
        emit reasonWanted(sentence(m_offered.message));
    }
}

void Findings::accept(const QString& reason)
{
    m_document.apply(acceptFinding(m_document.viewpoint().scenario, m_offered, reason.trimmed().toStdString()));
}

void Findings::withdraw(int row)
{
    const Finding* finding = findingAt(row);
    if (const Acceptance* acceptance = finding == nullptr ? nullptr : acceptanceOf(m_document.scenario(), *finding))
        m_document.apply(withdrawAcceptance(m_document.viewpoint().scenario, *acceptance));
}

void Findings::takeVerdict(const std::optional<balance::SeatVerdict>& verdict)
{
    // The meter speaks ten times a second, and mostly says the same.
    const auto gistOf = [](const std::optional<balance::SeatVerdict>& said) {
        const balance::SeatVerdict all = said.value_or(balance::SeatVerdict());
        return std::tuple(all.fingerprint, all.targets, all.unfair.value_or(Finding()).message.english());
    };
    if (gistOf(std::exchange(m_verdict, verdict)) != gistOf(verdict))
        show();
}

const std::vector<Message>* Findings::failuresOf(std::size_t check) const
{
    const bool known =
        check < m_review.checks.size() && m_review.checks[check].first == m_document.scenario().checks.at(check).name;
    return known ? &m_review.checks[check].second : nullptr;
}

Findings::Review Findings::reviewOf(const Scenario& scenario, std::vector<Finding> findings)
{
    Review result{std::move(findings)};
    const auto isOpen = [&](const Finding& finding) { return acceptanceOf(scenario, finding) == nullptr; };
    std::vector<Finding> accepted;
    std::ranges::remove_copy_if(result.findings, std::back_inserter(accepted), isOpen);
    std::erase_if(result.findings, std::not_fn(isOpen));
    result.open = static_cast<int>(result.findings.size());
    result.marks = marksOf(result.findings);
    result.findings.insert(result.findings.end(), accepted.begin(), accepted.end());

    for (const SavedCheck& check : scenario.checks)
        result.checks.emplace_back(check.name, std::vector<Message>());
    for (const Finding& finding : result.findings) {
        const Acceptance* acceptance = acceptanceOf(scenario, finding);
        const bool open = acceptance == nullptr;
        const QString text = sentence(messageOf(scenario, finding));
        result.entries.push_back({.key = QString::number(result.entries.size()),
                                  .check = qstring(finding.check),
                                  .text = open ? text : tr("%1\nAccepted: %2").arg(text, qstring(acceptance->reason)),
                                  .fixTitle = open ? fixTitleOf(scenario, finding) : QString(),
                                  .isError = finding.severity == Severity::Error,
                                  .accepted = !open,
                                  .acceptable = open && !finding.stopsPlay});
        const bool nonePlayed = finding.stopsPlay || (finding.check == "check.failed" && !finding.savedCheck);
        for (std::size_t check = 0; check < result.checks.size(); ++check) {
            if (nonePlayed || finding.savedCheck == check)
                result.checks[check].second.push_back(finding.message);
        }
    }
    return result;
}

void Findings::refresh()
{
    if (!m_document.hasScenario()) {
        forget();
    } else if (m_document.isLarge()) {
        // Checks cannot be cut short, and several long ones at once would only slow each other and the window.
        m_job.whenIdle([this] {
            if (m_checked.scenario != m_document.scenario())
                check();
        });
    } else {
        check();
    }
}

void Findings::check()
{
    m_job.start(
        {},
        [](const Scenario& scenario, const Progress& /*progress*/) {
            return Checked{scenario, balance::fingerprintOf(scenario),
                           reviewOf(scenario, balance::reviewHeedingMark(scenario))};
        },
        std::tuple(m_document.scenario()),
        [this](Checked checked) {
            m_checked = std::move(checked);
            show();
            if (!m_review.checks.empty())
                emit checksJudged();
        },
        [this](const QString& cause) { emit m_document.refused(cause); });
}

void Findings::forget()
{
    m_job.cancel();
    m_checked = {};
    show();
}

void Findings::show()
{
    const Scenario& scenario = m_checked.scenario;
    Review review = m_verdict && m_verdict->holdsFor(scenario, m_checked.fingerprint)
                        ? reviewOf(scenario, withSeatVerdict(m_checked.review.findings, scenario, *m_verdict))
                        : m_checked.review;
    // Other sheets would be painted afresh.
    const bool sameHexes = std::ranges::equal(review.marks, m_review.marks, sameMarks);
    m_review = std::move(review);
    setEntries(m_review.entries);
    if (!sameHexes)
        showMarks();
    emit reviewed();
}

void Findings::showMarks()
{
    emit marksChanged(m_marksMap ? m_review.marks : std::vector<PlacedSheet>());
}

} // namespace hexwright
