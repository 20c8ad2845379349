#include "balance/merge.h"

#include "balance/result_json.h"
#include "balance/wording.h"

namespace hexwright::balance {
namespace {

std::string axesText(const SweepPlan& plan)
{
    std::string text;
    for (const SweepAxis& axis : plan.axes) {
        text.append(text.empty() ? "" : " ").append(axis.id);
        for (const std::string& value : axis.values)
            text.append(&value == axis.values.data() ? "=" : ",").append(value);
    }
    return text;
}

std::optional<Message> foreignnessOfSweep(const SweepResult& other, const SweepResult& sweep)
{
    if (other.plan.axes != sweep.plan.axes)
        return Message::tr("it varies %1, not %2").arg(axesText(other.plan)).arg(axesText(sweep.plan));
    if (other.plan.maps != sweep.plan.maps)
        return Message::tr("its number of maps is %1, not %2").arg(other.plan.maps).arg(sweep.plan.maps);
    if (other.plan != sweep.plan)
        return Message::tr("its maps are generated in another way");
    const auto sameSeats = [](const SweepPoint& a, const SweepPoint& b) {
        return a.seats.empty() || b.seats.empty() || a.seats == b.seats;
    };
    if (!std::ranges::equal(other.points, sweep.points, sameSeats))
        return Message::tr("it has other seats");
    return std::nullopt;
}

std::optional<Message> foreignnessOfExplanation(const Explanation& other, const Explanation& explanation)
{
    if (other.seats != explanation.seats)
        return Message::tr("it has other seats");
    if (other.focus != explanation.focus || other.bouts.size() != explanation.bouts.size() ||
        !std::ranges::equal(other.trials, explanation.trials, {}, &Trial::thing, &Trial::thing))
        return Message::tr("it takes other things away");
    return std::nullopt;
}

std::optional<Message> foreignnessOfTuning(const TuneRun& other, const TuneRun& run)
{
    const auto paceText = [](const TuneRun& each) {
        std::string text;
        writePace([&](std::string_view /*key*/, std::string_view json) { text = json; }, each.request.pace);
        return text;
    };
    const auto ties = [](const TuneRun& each) {
        return std::tie(each.request.kept, each.scenario->locked, each.scenario->checks);
    };
    const auto effort = [](const TuneRequest& each) {
        return std::tuple(each.wanted, each.expertGames, each.maxSeconds,
                          each.explanation ? each.explanation->hash() : 0);
    };
    if (other.aimedTargets() != run.aimedTargets() || paceText(other) != paceText(run))
        return Message::tr("it has other targets, or another pace");
    if (ties(other) != ties(run))
        return Message::tr("it keeps other parts, locked hexes or saved checks");
    if (effort(other.request) != effort(run.request))
        return Message::tr("it differs in --suggestions, --expert-games, --max-seconds or --causes");
    return std::nullopt;
}

void addShard(auto& sum, const auto& shard)
{
    sum.addShard(shard);
}

void addShard(BatchResult& sum, const BatchResult& shard)
{
    sum.tally += shard.tally;
    for (const auto& [skill, tally] : shard.skills)
        sum.skills[skill] += tally;
}

void addShard(SweepResult& sum, const SweepResult& shard)
{
    for (std::size_t point = 0; point < sum.points.size(); ++point)
        sum.points[point] += shard.points[point];
}

} // namespace

std::optional<Message> whyOfAnotherRun(const AnyResult& other, const AnyResult& result)
{
    if (other.index() != result.index())
        return Message::tr("it is from “%1”, not from “%2”").arg(kindOf(other)).arg(kindOf(result));
    const auto fingerprint = [](const auto& each) { return each.fingerprint; };
    if (std::visit(fingerprint, other) != std::visit(fingerprint, result) ||
        scenarioOf(other).cards.size() != scenarioOf(result).cards.size()) {
        return Message::tr("it plays another scenario, or another version of it (“%1” %2, not “%3” %4)")
            .arg(scenarioOf(other).name)
            .arg(hashText(std::visit(fingerprint, other)))
            .arg(scenarioOf(result).name)
            .arg(hashText(std::visit(fingerprint, result)));
    }
    const Plan& theirs = planOf(other);
    const Plan& ours = planOf(result);
    if (theirs.edition != ours.edition)
        return Message::tr("another version of the rules or bots played it (edition %1, not %2)")
            .arg(theirs.edition)
            .arg(ours.edition);
    if (theirs.seed != ours.seed)
        return Message::tr("its seed is %1, not %2").arg(std::to_string(theirs.seed)).arg(std::to_string(ours.seed));
    if (theirs.games != ours.games)
        return Message::tr("its number of games is %1, not %2").arg(theirs.games).arg(ours.games);
    if (theirs.expertGames.has_value() != ours.expertGames.has_value())
        return Message::tr("only one of them plays all three skills");
    if (theirs.expertGames != ours.expertGames)
        return Message::tr("its number of games for experts is %1, not %2")
            .arg(theirs.expertGames.value_or(0))
            .arg(ours.expertGames.value_or(0));
    if (theirs.lineup.bots != ours.lineup.bots || theirs.lineup.rotateBots != ours.lineup.rotateBots)
        return Message::tr("its bots are %1, not %2").arg(botsText(theirs.lineup)).arg(botsText(ours.lineup));
    if (theirs.lineup != ours.lineup)
        return Message::tr("it seats other heroes");
    if (const auto* const sweep = std::get_if<SweepResult>(&result))
        return foreignnessOfSweep(std::get<SweepResult>(other), *sweep);
    if (const auto* const explanation = std::get_if<Explanation>(&result))
        return foreignnessOfExplanation(std::get<Explanation>(other), *explanation);
    if (const auto* const run = std::get_if<TuneRun>(&result))
        return foreignnessOfTuning(std::get<TuneRun>(other), *run);
    if (std::get<BatchResult>(other).seats != std::get<BatchResult>(result).seats)
        return Message::tr("it has other seats");
    return std::nullopt;
}

std::string rangesText(std::span<const int> numbers)
{
    std::string text;
    for (std::size_t first = 0, last = 0; first < numbers.size(); first = ++last) {
        while (last + 1 < numbers.size() && numbers[last + 1] == numbers[last] + 1)
            ++last;
        text.append(first == 0 ? "" : ",").append(std::to_string(numbers[first]));
        if (last > first)
            text.append("-").append(std::to_string(numbers[last]));
    }
    return text;
}

void ShardMerger::add(PacedResult shard, const std::string& file)
{
    const Shard part = shardOf(shard.result);
    const auto refusal = [&](Message cause) { return Error(std::move(cause), {}, file); };
    if (m_sum) {
        std::optional<Message> difference = whyOfAnotherRun(shard.result, m_sum->result);
        if (const int count = shardOf(m_sum->result).count; !difference && part.count != count)
            difference = Message::tr("its number of shards is %1, not %2").arg(part.count).arg(count);
        if (difference)
            throw refusal(Message::tr("this is not of the same run as %1: %2").arg(m_firstFile).arg(*difference));
    }
    if (const auto twin = m_files.find(part.index); twin != m_files.end())
        throw refusal(Message::tr("shard %1/%2 is given twice, here and in %3")
                          .arg(part.index)
                          .arg(part.count)
                          .arg(twin->second));
    if (!isComplete(shard.result))
        throw refusal(Message::tr("shard %1/%2 was cut short; play it again").arg(part.index).arg(part.count));

    m_files.emplace(part.index, file);
    const bool setsPace = shard.pace && part.index < m_pacedShard;
    if (setsPace)
        m_pacedShard = part.index;
    if (!m_sum) {
        m_sum = std::move(shard);
        m_firstFile = file;
        return;
    }
    if (setsPace)
        m_sum->pace = shard.pace;
    // The sum goes into shard 0, whose name, targets and revision stay.
    if (part.index == 0)
        std::swap(m_sum->result, shard.result);
    std::visit([&]<typename Kind>(Kind& sum) { addShard(sum, std::get<Kind>(shard.result)); }, m_sum->result);
}

PacedResult ShardMerger::finish() &&
{
    if (!m_sum)
        throw Error(Message::tr("there is no shard to merge"));
    const int count = shardOf(m_sum->result).count;
    std::vector<int> missing;
    for (int index = 0; index < count; ++index) {
        if (!m_files.contains(index))
            missing.push_back(index);
    }
    if (!missing.empty())
        throw Error(
            Message::tr("of the %1 shards, counted from 0, these are missing: %2").arg(count).arg(rangesText(missing)));
    std::visit([](auto& sum) { sum.shard = {}; }, m_sum->result);
    return std::move(*m_sum);
}

} // namespace hexwright::balance
