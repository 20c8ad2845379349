#include "balance/tune/length_trials.h"

#include "balance/wording.h"
#include "model/limits.h"

#include <set>

namespace hexwright::balance {
namespace {

bool isOfSize(const Tweak& tweak)
{
    return tweak.kind == TweakKind::Stretch;
}

/// It names what does at least half as much as the first, and what a suggestion changes.
std::vector<Statement> whatSetsLength(const Diagnosis& diagnosis)
{
    const auto effectOf = [&](const LengthTrial& trial) { return differenceOf(diagnosis.rounds, trial.rounds); };
    const double most = effectOf(diagnosis.lengthTrials.front()).value;
    std::vector<Statement> statements;
    std::set<std::string> named;
    for (const LengthTrial& trial : diagnosis.lengthTrials) {
        const Estimate effect = effectOf(trial);
        const bool counts = trial.suggested || (!effect.covers(0) && effect.value / most >= 0.5);
        if (counts && named.insert(trial.tweak.subject.english()).second) {
            statements.push_back(
                {(statements.empty() ? Message::tr("The length depends on %1.") : Message::tr("It also depends on %1."))
                     .arg(trial.tweak.subject)});
        }
    }
    const auto size = std::ranges::find_if(diagnosis.lengthTrials, isOfSize, &LengthTrial::tweak);
    if (statements.empty())
        statements.push_back({Message::tr("Nothing that was tried changes the length by more than chance.")});
    else if (size != diagnosis.lengthTrials.end() && !named.contains(size->tweak.subject.english()))
        statements.push_back({Message::tr("The size of the board does much less.")});
    if (diagnosis.room) {
        statements.push_back(
            {Message::tr("So that no game was cut off, these edits were tried with a round limit of %1.")
                 .arg(diagnosis.room->numbers.front().to)});
    }
    statements.push_back({Message::tr("Numbers and sizes tried: %1.").arg(diagnosis.dialsTried)});
    return statements;
}

} // namespace

LengthTrials::LengthTrials(Diagnosis& diagnosis, ContenderPool& pool, const Plan& plan, TuneBudget& budget, int threads)
    : m_diagnosis(diagnosis), m_pool(pool), m_plan(plan), m_budget(budget), m_threads(threads)
{
}

std::optional<Estimate> LengthTrials::roundsOf(const Contender& contender, TunePhase phase)
try {
    constexpr std::int64_t games = 40;
    if (!m_budget.grant(games, phase))
        return std::nullopt;
    const Tally tally =
        Batch(m_pool.scenarioOf(contender), {deriveSeed(m_plan.seed, limits::games), games, m_plan.lineup})
            .play({0, games}, {m_threads, m_budget.progressOf(phase)});
    return tally.games == games ? std::optional(tally.meanRounds()) : std::nullopt;
} catch (const Error&) {
    return std::nullopt;
}

LengthTrial* LengthTrials::play(const Contender& contender, TunePhase phase)
{
    std::vector<LengthTrial>& trials = m_diagnosis.lengthTrials;
    const auto known = std::ranges::find(trials, contender.last.title.english(),
                                         [](const LengthTrial& trial) { return trial.tweak.title.english(); });
    if (known != trials.end())
        return &*known;
    const std::optional<Estimate> rounds = roundsOf(contender, phase);
    if (!rounds)
        return nullptr;
    const auto doesLess = [&](const LengthTrial& trial) { return m_way * trial.rounds.value < m_way * rounds->value; };
    return &*trials.insert(std::ranges::find_if(trials, doesLess), {contender.last, *rounds});
}

void LengthTrials::begin(Contender& root, Contenders probes)
{
    constexpr int mostNumbers = 3;
    const std::optional<Estimate> asItIs = roundsOf(m_pool.original(), TunePhase::Search);
    if (!asItIs)
        return;
    m_diagnosis.rounds = *asItIs;
    m_diagnosis.room = root.chain.empty() ? std::nullopt : std::optional(root.last);
    m_root = &root;
    m_way = m_pool.distanceFromAim(m_pool.original()).lengthFactor() < 1 ? -1 : 1;

    std::erase_if(probes, [](const Contender* each) { return !each->remaining || each->last.subject.empty(); });
    std::multimap<double, const Contender*> byEffect;
    for (const Contender* probe : probes) {
        const auto includesIt = [&](const Contender* group) {
            return group->last.numbers.size() > probe->last.numbers.size() &&
                   overlap(group->chain.back(), probe->chain.back());
        };
        if (std::ranges::none_of(probes, includesIt))
            byEffect.emplace(-m_way * probe->tally.meanRounds().value, probe);
    }
    std::set<std::string> subjects;
    for (int numbers = 0; const auto& [effect, probe] : byEffect) {
        const bool isNew = subjects.insert(probe->last.subject.english()).second;
        if (isNew && !probe->idle && (isOfSize(probe->last) || numbers++ < mostNumbers))
            play(*probe, TunePhase::Search);
    }
    m_diagnosis.dialsTried = static_cast<int>(subjects.size());
}

void LengthTrials::add(const Chain& suggested)
{
    if (m_root == nullptr)
        return;
    for (const Proposal& edit : suggested) {
        if ((edit.kind != TweakKind::Number && edit.kind != TweakKind::Stretch) || m_root->hasEditOverlapping(edit))
            continue;
        Contender& alone = m_pool.childOf(*m_root, edit);
        m_pool.inspect({&alone}, TunePhase::Experts);
        LengthTrial* const trial = alone.remaining ? play(alone, TunePhase::Experts) : nullptr;
        // Of several edits, one may be for the sides or for an error.
        if (trial != nullptr && (suggested.size() == 1 || m_way * (trial->rounds.value - m_diagnosis.rounds.value) > 0))
            trial->suggested = true;
    }
}

ReportSection lengthSection(const Diagnosis& diagnosis, const Aim& aim)
{
    ReportSection section{Message::tr("What sets the length"), whatSetsLength(diagnosis)};
    const LengthWords words(aim.pace() && aim.pace()->exact);
    section.table.headings = {Message::tr("Edit"), words.meanTitle()};
    if (aim.pace() && !words.isTime)
        section.table.headings.push_back(Message::tr("Average minutes"));
    const auto addRow = [&](const Message& title, const Estimate& rounds) {
        section.table.rows.push_back({{title}, {words.mean(rounds)}});
        if (const std::optional<Pace>& pace = aim.pace(); pace && !words.isTime)
            section.table.rows.back().push_back({meanText(pace->minutesFor(rounds), 0)});
    };
    addRow(Message::tr("As it is"), diagnosis.rounds);
    for (const LengthTrial& trial : diagnosis.lengthTrials)
        addRow(trial.tweak.title, trial.rounds);
    return section;
}

} // namespace hexwright::balance
