#include "sim/editions.h"

#include "model/game_type.h"

namespace hexwright {
namespace {

std::vector<RuleChange> changesSince(Rules rules, int edition)
{
    const std::vector<RuleChange>& changes = rules->changes;
    return {changes.begin() + std::clamp<std::ptrdiff_t>(edition - 1, 0, std::ssize(changes)), changes.end()};
}

std::optional<Message> remarkOn(const std::vector<RuleChange>& changes, bool isNewer)
{
    if (isNewer)
        return Message::tr("It was played under the rules of a newer Hexwright.");
    if (changes.empty())
        return std::nullopt;
    Message all = changes.front().what;
    for (const RuleChange& change : std::span(changes).subspan(1))
        all = Message::tr("%1; %2").arg(std::move(all)).arg(change.what);
    return Message::tr("It was played under older rules. Since then, %1.").arg(std::move(all));
}

} // namespace

int editionOf(Rules rules)
{
    return static_cast<int>(rules->changes.size()) + 1;
}

Scenario asRecorded(Scenario scenario, int edition)
{
    for (const RuleChange& change : changesSince(scenario.rules, edition)) {
        for (const auto& [id, value] : change.keptBy)
            scenario.options[id] = value;
    }
    return scenario;
}

std::optional<Message> editionRemark(Rules rules, int edition)
{
    return remarkOn(changesSince(rules, edition), edition > editionOf(rules));
}

std::optional<Message> whyRecordMayDiffer(Rules rules, int edition)
{
    std::vector<RuleChange> changes = changesSince(rules, edition);
    std::erase_if(changes, [](const RuleChange& change) { return !change.keptBy.empty(); });
    return remarkOn(changes, edition > editionOf(rules));
}

} // namespace hexwright
