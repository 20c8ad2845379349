#include "forms/choices.h"

#include "base/word_lists.h"
#include "catalog/all_rules.h"
#include "catalog/card_kinds.h"
#include "model/game_type.h"
#include "model/layout_choice.h"
#include "model/limits.h"

namespace hexwright {

Message titleOf(Aiming aim)
{
    switch (aim) {
    case Aiming::Self: return Message::tr("Itself");
    case Aiming::Ally: return Message::tr("An ally");
    case Aiming::Enemy: return Message::tr("An enemy");
    case Aiming::Free: return Message::tr("A free hex");
    case Aiming::Hex: break;
    }
    return Message::tr("Any hex");
}

Message titleOf(Allegiance side)
{
    switch (side) {
    case Allegiance::Both: return Message::tr("Either side");
    case Allegiance::Enemies: return Message::tr("Enemies");
    case Allegiance::Allies: break;
    }
    return Message::tr("Allies");
}

Message titleOf(Claim claim)
{
    switch (claim) {
    case Claim::Unit: return Message::tr("A unit exists");
    case Claim::Egg: return Message::tr("An egg exists");
    case Claim::Breeder: return Message::tr("A breeder exists");
    case Claim::Event: return Message::tr("An event has happened");
    case Claim::SeatIn: return Message::tr("A seat is still in");
    case Claim::Win: break;
    }
    return Message::tr("A seat has won");
}

Message titleOf(LaneAxis axis)
{
    return axis == LaneAxis::Vertical ? Message::tr("Vertical") : Message::tr("Horizontal");
}

Message titleOf(Pick pick)
{
    switch (pick) {
    case Pick::All: return Message::tr("All of them");
    case Pick::Nearest: return Message::tr("The nearest");
    case Pick::Weakest: return Message::tr("The weakest");
    case Pick::Random: break;
    }
    return Message::tr("At random");
}

Message titleOf(PieceKind kind)
{
    switch (kind) {
    case PieceKind::Start: return Message::tr("Start");
    case PieceKind::Breeder: return Message::tr("Breeder");
    case PieceKind::Synthesizer: return Message::tr("Synthesizer");
    case PieceKind::Spawn: return Message::tr("Spawn point");
    case PieceKind::Unit: break;
    }
    return Message::tr("Unit");
}

Message titleOf(TileRule rule)
{
    if (rule == TileRule::None)
        return Message::tr("None");
    return rule == TileRule::Spawn ? Message::tr("Spawns") : Message::tr("Produces");
}

Message titleOf(Trait trait)
{
    switch (trait) {
    case Trait::Flies: return Message::tr("Flies");
    case Trait::Lobs: return Message::tr("Needs no sight");
    case Trait::Pierces: return Message::tr("Pierces armour");
    case Trait::Stunned: return Message::tr("Is stunned");
    case Trait::Rooted: return Message::tr("Is rooted");
    case Trait::Disarmed: return Message::tr("Is disarmed");
    case Trait::Immune: return Message::tr("Is immune");
    case Trait::Steady: return Message::tr("Cannot be pushed");
    case Trait::Hidden: return Message::tr("Is hidden");
    case Trait::Taunts: return Message::tr("Taunts");
    case Trait::Holds: break;
    }
    return Message::tr("Holds enemies");
}

Choices nameChoices(const NameSet& names)
{
    Choices choices;
    for (const std::string& name : names) {
        if (!name.empty())
            choices.add(name, qstring(name));
    }
    return choices;
}

std::array<std::pair<Message, int Cell::*>, 2> axesOf(GridKind grid)
{
    if (grid == GridKind::Hex)
        return {{{Message::verbatim("q"), &Cell::q}, {Message::verbatim("r"), &Cell::r}}};
    return {{{Message::tr("Column"), &Cell::q}, {Message::tr("Row"), &Cell::r}}};
}

Choices cardChoices(std::span<const Card> cards, const std::vector<AnyKind>& kinds)
{
    Choices choices;
    for (const Card& card : cards) {
        if (kinds.empty() || std::ranges::count(kinds, card.exactKind()) > 0)
            choices.add(card.id, qstring(card.title()));
    }
    return choices;
}

Choices kindChoices(std::span<const AnyKind> kinds)
{
    Choices choices;
    for (const AnyKind kind : kinds)
        choices.add(nameOf(kind), translated(titleOf(kind)));
    return choices;
}

Choices fieldChoices(const CardField& field, std::span<const Card> cards)
{
    if (field.names && field.stat != nullptr)
        return withNone(cardChoices(cards, {kindNamed(field.stat->namesKind, allCardKinds())}));
    if (field.names)
        return withNone(
            cardChoices(cards, std::vector<AnyKind>(field.names->offered.begin(), field.names->offered.end())));
    Choices choices;
    for (std::size_t place = 0; field.stat != nullptr && place < field.stat->choices.size(); ++place)
        choices.add(field.stat->choices[place], translated(field.stat->choiceTitles.at(place)));
    return choices;
}

Choices pointChoices(const ScenarioBody& scenario)
{
    Choices choices;
    for (const Piece& piece : scenario.pieces) {
        if (piece.kind == PieceKind::Spawn && !piece.name.empty())
            choices.add(piece.name, qstring(piece.name));
    }
    return choices;
}

Choices laneChoices(const ScenarioBody& scenario)
{
    Choices choices;
    for (const Lane& lane : scenario.lanes)
        choices.add(lane.name, qstring(lane.name));
    return choices;
}

Choices tileTypeChoices(const ScenarioBody& scenario)
{
    Choices choices;
    for (const TileTypeIndex type : allTileTypes(scenario.tileTypes)) {
        if (type < firstCustomType || !scenario.tileTypes[type - firstCustomType].art.decoration)
            choices.add(tileTypeId(scenario.tileTypes, type), translated(tileTypeTitle(scenario.tileTypes, type)));
    }
    return choices;
}

Choices layoutChoices(const Project& project)
{
    NameSet names = namesIn(*project.layouts, &CardLayout::name);
    names.merge(namesIn(shippedLayouts(), &CardLayout::name));
    return withNone(nameChoices(names), Message::tr("As for its kind of card"));
}

Choices rulesChoices()
{
    Choices choices;
    for (const Rules rules : allRules())
        choices.add(rules->name, translated(rules->title));
    return choices;
}

Choices sideChoices(Rules rules)
{
    Choices sides;
    for (int seat = 1; seat <= rules->mostSeats(); ++seat) {
        const bool isTitled = rules->board && seat <= std::ssize(rules->board->sideTitles);
        sides.add(std::to_string(seat),
                  translated(isTitled ? rules->board->sideTitles[seat - 1] : Message::tr("Seat %1").arg(seat)));
    }
    return sides;
}

Choices seatChoices(Rules rules, const Message& none)
{
    Choices seats = sideChoices(rules);
    seats.keys.prepend(QStringLiteral("0"));
    seats.titles.prepend(translated(none));
    return seats;
}

Choices teamChoices(const ScenarioBody& scenario)
{
    std::map<int, std::vector<Message>> seatsOfTeam;
    for (const Piece& start : scenario.piecesOf(PieceKind::Start)) {
        seatsOfTeam.try_emplace(start.seat);
        seatsOfTeam[start.teamOrSeat()].push_back(Message::verbatim(std::to_string(start.seat)));
    }
    Choices teams;
    for (const auto& [team, seats] : seatsOfTeam) {
        Message title = seats.size() == 1 ? Message::tr("Team %1: seat %2") : Message::tr("Team %1: seats %2");
        if (seats.empty())
            title = Message::tr("Team %1");
        teams.add(std::to_string(team), translated(std::move(title).arg(team).arg(commaSeparated(seats))));
    }
    return teams;
}

Choices facingChoices(Tiling tiling)
{
    const std::array compass{Message::tr("North"),      Message::tr("North-east"), Message::tr("East"),
                             Message::tr("South-east"), Message::tr("South"),      Message::tr("South-west"),
                             Message::tr("West"),       Message::tr("North-west")};
    Choices choices;
    for (int facing = 0; facing < std::ssize(directions(tiling.grid)); ++facing) {
        const int nearestEighth = (tiling.degreesOf(facing) + 360 + 22) / 45;
        choices.add(std::to_string(facing), translated(compass[nearestEighth % compass.size()]));
    }
    return choices;
}

Choices withNone(Choices choices, const Message& title)
{
    choices.keys.prepend(QString());
    choices.titles.prepend(translated(title));
    return choices;
}

} // namespace hexwright
