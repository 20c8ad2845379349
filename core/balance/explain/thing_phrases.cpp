#include "balance/explain/thing_lists.h"
#include "base/word_lists.h"
#include "links/references.h"
#include "model/waves.h"
#include "view/descriptions.h"

namespace hexwright::balance {
namespace {

/// "3,4", "3,4 and 5,1", "3,4 and 8 more"
Message whereText(std::span<const Cell> cells)
{
    if (cells.size() == 1)
        return Message::verbatim(cellText(cells.front()));
    if (cells.size() == 2)
        return Message::tr("%1 and %2").arg(cellText(cells.front())).arg(cellText(cells.back()));
    return Message::tr("%1 and %2 more places").arg(cellText(cells[cells.size() / 2])).arg(std::ssize(cells) - 1);
}

Message piecePattern(const Thing& thing, const Scenario& scenario)
{
    const Piece& piece = scenario.pieces[thing.places.front()];
    const bool one = thing.places.size() == 1;
    if (piece.kind == PieceKind::Synthesizer)
        return one ? Message::tr("the synthesizer at %1") : Message::tr("the synthesizers at %1");
    if (piece.kind == PieceKind::Breeder)
        return one ? Message::tr("the breeder at %1") : Message::tr("the breeders at %1");
    if (piece.card.empty())
        return one ? Message::tr("the piece at %1") : Message::tr("the pieces at %1");
    return (one ? Message::tr("the unit “%1” at %2") : Message::tr("the units “%1” at %2"))
        .arg(titlesIn(scenario.cards)(piece.card));
}

Message terrainPattern(const Thing& thing, const Scenario& scenario)
{
    const bool one = thing.at.size() == 1;
    const TileTypeIndex type = scenario.tiles.at(thing.at.front()).type;
    if (type == noTile)
        return Message::tr("the gap at %1");
    if (type >= firstCustomType) {
        return (one ? Message::tr("the tile “%1” at %2") : Message::tr("the tiles “%1” at %2"))
            .arg(tileTypeTitle(scenario.tileTypes, type));
    }
    switch (terrainOf(scenario.tileTypes, type)) {
    case Terrain::Difficult: return Message::tr("the difficult ground at %1");
    case Terrain::Wall: return one ? Message::tr("the wall at %1") : Message::tr("the walls at %1");
    case Terrain::Trap: return one ? Message::tr("the trap at %1") : Message::tr("the traps at %1");
    case Terrain::Concealed:
        return one ? Message::tr("the concealed tile at %1") : Message::tr("the concealed tiles at %1");
    case Terrain::Loot: return Message::tr("the loot at %1");
    case Terrain::Nexus: return Message::tr("the nexus at %1");
    default: break;
    }
    if (const int level = scenario.tiles.at(thing.at.front()).level; level > 1)
        return (one ? Message::tr("the tile of level %1 at %2") : Message::tr("the tiles of level %1 at %2"))
            .arg(level);
    return one ? Message::tr("the tile at %1") : Message::tr("the tiles at %1");
}

Message wavePhrase(const Thing& thing, const Scenario& scenario)
{
    const Wave& wave = scenario.waves[thing.places.front()];
    const std::string card = titlesIn(scenario.cards)(wave.card);
    if (thing.places.size() > 1)
        return Message::tr("the waves of “%1” at %2").arg(card).arg(whereText(thing.at));
    return (repeats(wave) ? Message::tr("the wave of “%1” at %2 from round %3")
                          : Message::tr("the wave of “%1” at %2 in round %3"))
        .arg(card)
        .arg(whereText(thing.at))
        .arg(wave.round);
}

Message heroesPhrase(const Thing& thing, const Scenario& scenario)
{
    const auto heroAt = [&](int place) { return titlesIn(scenario.cards)(heroesOf(scenario.pieces[place]).front()); };
    if (thing.places.size() != 2)
        return Message::tr("the choice of heroes");
    return Message::tr("the pairing of “%1” with “%2”").arg(heroAt(thing.places[0])).arg(heroAt(thing.places[1]));
}

Message abilityPhrase(const Thing& thing, const Scenario& scenario)
{
    const Card& card = *std::ranges::find(scenario.cards, thing.id, &Card::id);
    return (thing.seats == std::vector{wildSeat} ? Message::tr("%1 of the wild “%2”") : Message::tr("%1 of “%2”"))
        .arg(describe(card.abilities[thing.ability], thing.ability))
        .arg(card.title());
}

Message listedPhrase(const Thing& thing, const Scenario& scenario)
{
    std::vector<Message> names;
    names.reserve(thing.places.size());
    for (const int place : thing.places)
        names.push_back(
            Message::verbatim(thing.kind == ThingKind::Lane ? scenario.lanes[place].name : std::to_string(place + 1)));
    const bool one = names.size() == 1;
    if (thing.kind == ThingKind::Lane)
        return (one ? Message::tr("the lane “%1”") : Message::tr("the lanes %1")).arg(commaSeparated(names));
    return (one ? Message::tr("trigger %1") : Message::tr("triggers %1")).arg(commaSeparated(names));
}

} // namespace

Message phraseOf(const Thing& thing, const Scenario& scenario)
{
    const auto seat = [&] { return scenario.pieces[thing.places.front()].seat; };
    const auto card = [&] { return titlesIn(scenario.cards)(thing.id); };
    switch (thing.kind) {
    case ThingKind::Piece: return piecePattern(thing, scenario).arg(whereText(thing.at));
    case ThingKind::Wave: return wavePhrase(thing, scenario);
    case ThingKind::Terrain: return terrainPattern(thing, scenario).arg(whereText(thing.at));
    case ThingKind::Lane:
    case ThingKind::Trigger: return listedPhrase(thing, scenario);
    case ThingKind::Start:
        return Message::tr("seat %1’s start at %2 rather than %3")
            .arg(seat())
            .arg(whereText(thing.at))
            .arg(cellText(thing.instead));
    case ThingKind::Hero: return heroesPhrase(thing, scenario);
    case ThingKind::Rad: return Message::tr("%1 of the Rad that seat %2 starts with").arg(thing.amount).arg(seat());
    case ThingKind::Loadout: return Message::tr("the card “%1” that seat %2 starts with").arg(card()).arg(seat());
    case ThingKind::Card:
    case ThingKind::DeckCard: return Message::tr("the card “%1”").arg(card());
    case ThingKind::Ability: return abilityPhrase(thing, scenario);
    case ThingKind::MovingFirst: return Message::tr("moving first");
    }
    return {};
}

} // namespace hexwright::balance
