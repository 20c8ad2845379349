#pragma once

#include "edit/names.h"
#include "forms/field.h"
#include "qtbase/text.h"
#include "view/descriptions.h"

namespace hexwright {

struct CardField;

Message titleOf(Aiming aim);
Message titleOf(Allegiance side);
Message titleOf(Claim claim);
Message titleOf(LaneAxis axis);
Message titleOf(Pick pick);
Message titleOf(PieceKind kind);
Message titleOf(TileRule rule);
Message titleOf(Trait trait);

template <typename Enum>
Choices enumChoices()
{
    Choices choices;
    for (const std::string_view name : namesOf(Enum{}))
        choices.add(name, translated(titleOf(*fromName<Enum>(name))));
    return choices;
}

/// Of these kinds, or of all if none is given.
Choices cardChoices(std::span<const Card> cards, const std::vector<AnyKind>& kinds = {});
Choices kindChoices(std::span<const AnyKind> kinds);
/// What can be picked for a field that names one of `cards`, or for a stat with choices. Empty if it is typed.
Choices fieldChoices(const CardField& field, std::span<const Card> cards);
/// Less the empty one.
Choices nameChoices(const NameSet& names);
Choices pointChoices(const ScenarioBody& scenario);
Choices laneChoices(const ScenarioBody& scenario);
Choices tileTypeChoices(const ScenarioBody& scenario);
/// The first leaves a card to that of its kind.
Choices layoutChoices(const Project& project);
Choices rulesChoices();
/// Whose a board's piece can be, keyed by the seat.
Choices sideChoices(Rules rules);
/// The same, after seat 0 under the title `none`.
Choices seatChoices(Rules rules, const Message& none);
/// Keyed by the team, and naming the seats that each has.
Choices teamChoices(const ScenarioBody& scenario);
/// Keyed by the direction's number.
Choices facingChoices(Tiling tiling);

/// What a position's two numbers are called.
std::array<std::pair<Message, int Cell::*>, 2> axesOf(GridKind grid);

/// Puts the empty name first.
Choices withNone(Choices choices, const Message& title = Message::tr("None"));

} // namespace hexwright
