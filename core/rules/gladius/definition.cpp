#include "rules/gladius/definition.h"

namespace hexwright::gladius {

Definition::Definition(Scenario source)
    : scenario(std::move(source)), settings(optionTable().read(scenario.options)), floor(scenario)
{
    for (const OptionSpec& option : scenario.rules->options)
        std::ignore = option.valueIn(scenario.options);
    const auto indexes = indexById(scenario.cards);
    for (const int side : {0, 1}) {
        const int seat = side + 1;
        auto all = scenario.piecesOf(PieceKind::Start);
        const auto start = std::ranges::find(all, seat, &Piece::seat);
        if (start == all.end() || !floor.has(start->at) || heroesOf(*start).empty())
            throw Error(Message::tr("seat %1 needs a start with a gladiator").arg(seat));
        starts[side] = start->at;
        seats[side] = {seat, seat, heroesOf(*start)};
        for (const std::string& id : seats[side].heroes) {
            const auto index = indexes.find(id);
            if (index == indexes.end() || scenario.cards[index->second].ownKind != &gladiatorKind())
                throw Error(Message::tr("the start of seat %1 offers “%2”, which is no gladiator").arg(seat).arg(id));
            refuseBadStats(scenario.cards[index->second]);
            gladiators.try_emplace(index->second, scenario.cards[index->second], settings);
        }
    }
    if (floor.gap(starts[0], starts[1]) == Floor::noWay)
        throw Error(Message::tr("no way leads from one start to the other"));
}

int Definition::cardFor(int side, const SeatPick& pick) const
{
    const std::vector<std::string>& offered = seats[side].heroes;
    const std::string& id = pick.hero.empty() ? offered.front() : pick.hero;
    if (std::ranges::count(offered, id) == 0)
        throw Error(Message::tr("the start of seat %1 does not offer “%2”").arg(side + 1).arg(id));
    return static_cast<int>(std::ranges::find(scenario.cards, id, &Card::id) - scenario.cards.begin());
}

Ring Definition::ringOf(Both<int> cards) const
{
    Ring ring{&floor, settings.wallDamage, settings.beatsPerRound};
    for (const int side : {0, 1}) {
        const Gladiator& kind = gladiators.at(cards[side]);
        // A gladiator is picked, not bought, so all that a ban can take is its own move.
        const bool banned = std::ranges::any_of(scenario.restrictions.bans, [&](const Ban& ban) {
            return ban.seat == side + 1 && ban.card == scenario.cards[cards[side]].id;
        });
        ring.fighters[side] = {&kind, starts[side], kind.health, kind.stamina, false, !banned};
    }
    return ring;
}

} // namespace hexwright::gladius
