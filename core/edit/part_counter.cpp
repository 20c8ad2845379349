#include "edit/part_counter.h"

#include "base/error.h"
#include "model/parameter_walk.h"

namespace hexwright {
namespace {

std::int64_t rulePartsIn(const auto& list)
{
    std::int64_t parts = 0;
    forEachPart(list, [&]<typename Part>(const Part& /*part*/) {
        parts += std::is_same_v<Part, UnitSet> || std::is_same_v<Part, Reading> ? 0 : 1;
    });
    return parts;
}

} // namespace

void PartCounter::add(std::int64_t parts)
{
    constexpr std::int64_t most = 100'000;
    m_parts += parts;
    if (m_parts > most)
        throw Error(Message::tr("there are more abilities, effects and conditions than the limit of %1").arg(most));
}

void PartCounter::add(const std::vector<Ability>& abilities)
{
    add(rulePartsIn(abilities));
}

void PartCounter::add(const std::vector<Effect>& effects)
{
    add(rulePartsIn(effects));
}

} // namespace hexwright
