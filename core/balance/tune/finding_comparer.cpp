#include "balance/tune/finding_comparer.h"

#include "catalog/review.h"
#include "validate/acceptance.h"
#include "validate/fixes.h"

namespace hexwright::balance {
namespace {

constexpr std::string_view failedCheckId = "check.failed";

std::vector<Finding> unacceptedFindings(const Scenario& scenario)
{
    std::vector<Finding> findings = review(scenario);
    std::erase_if(findings, [&](const Finding& finding) {
        // RemainingFindings::breaksSymmetry speaks for that check.
        return finding.check == nearlySymmetricCheck || acceptanceOf(scenario, finding) != nullptr;
    });
    return findings;
}

std::string messageWithoutNumbers(const Finding& finding)
{
    std::string text = finding.message.english();
    std::erase_if(text, [](char letter) { return letter == '-' || (letter >= '0' && letter <= '9'); });
    return text;
}

/// A warning stays the same one when its hexes move.
bool sameFinding(const Finding& a, const Finding& b)
{
    if (a.check != b.check || a.check == failedCheckId)
        return a.check == b.check && a.savedCheck == b.savedCheck;
    return messageWithoutNumbers(a) == messageWithoutNumbers(b) && (a.severity == Severity::Warning || a.at == b.at);
}

} // namespace

FindingComparer::FindingComparer(const Scenario& original)
    : m_before(unacceptedFindings(original)), m_symmetries(symmetriesOf(original).size()),
      m_sameForEverySide(isSameForEverySide(original))
{
}

std::optional<RemainingFindings> FindingComparer::of(const Scenario& changed) const
{
    RemainingFindings remaining;
    for (const Finding& finding : unacceptedFindings(changed)) {
        const bool old = std::ranges::any_of(m_before, [&](const Finding& had) { return sameFinding(had, finding); });
        if (finding.severity == Severity::Warning) {
            if (!old)
                remaining.newWarnings.push_back(finding.message);
        } else if (!old) {
            return std::nullopt;
        } else if (finding.check != failedCheckId) {
            remaining.oldErrors.push_back(finding.message);
        }
    }
    const bool sameForEverySide = isSameForEverySide(changed);
    remaining.restoresSymmetry = sameForEverySide && !m_sameForEverySide;
    remaining.breaksSymmetry =
        !remaining.restoresSymmetry &&
        (sameForEverySide != m_sameForEverySide || (m_symmetries > 0 && symmetriesOf(changed).size() < m_symmetries));
    return remaining;
}

std::vector<Proposal> startRingFixes(const Scenario& scenario)
{
    std::vector<Proposal> mends;
    for (const Piece& piece : scenario.pieces) {
        if (piece.kind != PieceKind::Start)
            continue;
        std::vector<Cell> special = checks::specialTilesRound(scenario, piece.at);
        std::ranges::sort(special);
        if (!special.empty())
            mends.push_back({TweakKind::ChangeTile, 0, 0, plainType, std::move(special)});
    }
    return mends;
}

} // namespace hexwright::balance
