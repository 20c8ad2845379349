#include "validate/field_uses.h"

#include "edit/names.h"
#include "model/game_type.h"

namespace hexwright::checks {
namespace {

/// `member` may be of a base of `Thing`.
template <typename Thing>
FieldUse<Thing> fieldUse(std::string_view id, auto member, std::function<bool(const Thing&, Rules)> isRead)
{
    static const Thing blank;
    return {id, [member](const Thing& thing) { return thing.*member != blank.*member; },
            [member](Thing& thing) { thing.*member = blank.*member; }, std::move(isRead)};
}

FieldUse<Piece> pieceField(std::string_view id, auto member, PieceField field)
{
    return fieldUse<Piece>(id, member, [field](const Piece& piece, Rules rules) {
        const bool isCommanded = piece.kind == PieceKind::Unit && piece.seat != wildSeat;
        return rules->reads(piece.kind, field) && !(field == PieceField::Lane && isCommanded);
    });
}

FieldUse<TileFacts> tileField(std::string_view id, auto member, TileField field)
{
    return fieldUse<TileFacts>(id, member,
                               [field](const TileFacts& /*tile*/, Rules rules) { return rules->reads(field); });
}

// Decks of the role "other" are only to be printed and exported, and so are their cards and those of that kind.

NameSet ignoredDecks(const Scenario& scenario)
{
    NameSet names;
    for (const Deck& deck : scenario.decks) {
        if (deck.role != DeckRole::Other && !scenario.rules->decks.contains(deck.role))
            names.insert(deck.name);
    }
    return names;
}

NameSet ignoredCards(const Scenario& scenario)
{
    NameSet ids;
    for (const Card& card : scenario.cards) {
        if (card.kind != CardKind::Other && !scenario.rules->cardKinds.contains(card.kind))
            ids.insert(card.id);
    }
    for (const Deck& deck : scenario.decks) {
        for (const DeckEntry& entry : deck.role == DeckRole::Other ? deck.cards : std::span<const DeckEntry>())
            ids.erase(entry.card);
    }
    return ids;
}

ListUse useList(std::string_view id, NameSet (*ignored)(const Scenario&), auto uses, auto name)
{
    return {id, [ignored](const Scenario& scenario) { return static_cast<int>(ignored(scenario).size()); },
            [=](ProjectScenario& scenario, const Scenario& seen) {
                std::erase_if(scenario.*uses,
                              [&, idle = ignored(seen)](const auto& use) { return idle.contains(use.*name); });
            }};
}

ListUse bodyList(std::string_view id, auto member, ScenarioList list)
{
    return {id,
            [=](const Scenario& scenario) {
                return scenario.rules->reads(list) ? 0 : static_cast<int>((scenario.*member).size());
            },
            [member](ProjectScenario& scenario, const Scenario& /*seen*/) { (scenario.*member).clear(); }};
}

} // namespace

TileFacts::TileFacts(const ScenarioBody& scenario, Cell cell)
    : behaviour(scenario.behaviourAt(cell)), level(scenario.tiles.at(cell).level), owner(scenario.tiles.at(cell).owner)
{
    if (const auto details = scenario.tiles.details().find(cell); details != scenario.tiles.details().end())
        static_cast<TileDetails&>(*this) = details->second;
}

void TileFacts::layOn(ScenarioBody& scenario, Cell cell) const
{
    const TileTypeIndex type = scenario.behaviourAt(cell) == behaviour ? scenario.tiles.at(cell).type : plainType;
    scenario.tiles.set(cell, {type, level, owner});
    scenario.tiles.setDetails(cell, static_cast<const TileDetails&>(*this));
}

std::span<const FieldUse<Piece>> pieceFieldUses()
{
    static const std::array uses{
        pieceField("card", &Piece::card, PieceField::Card),
        pieceField("seat", &Piece::seat, PieceField::Seat),
        pieceField("team", &Piece::team, PieceField::Team),
        pieceField("rad", &Piece::rad, PieceField::Rad),
        pieceField("facing", &Piece::facing, PieceField::Facing),
        pieceField("count", &Piece::count, PieceField::Count),
        pieceField("flipped", &Piece::flipped, PieceField::Flipped),
        pieceField("lane", &Piece::lane, PieceField::Lane),
        pieceField("heroes", &Piece::heroes, PieceField::Heroes),
        pieceField("loadout", &Piece::loadout, PieceField::Loadout),
    };
    return uses;
}

std::span<const FieldUse<TileFacts>> tileFieldUses()
{
    static const std::array uses{
        fieldUse<TileFacts>("type", &TileFacts::behaviour,
                            [](const TileFacts& tile, Rules rules) { return behaviourMatters(rules, tile.behaviour); }),
        tileField("level", &TileFacts::level, TileField::Level),
        tileField("owner", &TileFacts::owner, TileField::Owner),
        tileField("rule", &TileFacts::rule, TileField::Rule),
        tileField("config", &TileFacts::config, TileField::Config),
        tileField("stockpile", &TileFacts::stockpile, TileField::Stockpile),
        tileField("garrison", &TileFacts::garrison, TileField::Garrison),
    };
    return uses;
}

std::span<const ListUse> listUses()
{
    static const std::array uses{
        bodyList("lanes", &ScenarioBody::lanes, ScenarioList::Lanes),
        bodyList("areas", &ScenarioBody::areas, ScenarioList::Areas),
        bodyList("waves", &ScenarioBody::waves, ScenarioList::Waves),
        bodyList("triggers", &ScenarioBody::triggers, ScenarioList::Triggers),
        useList("decks", ignoredDecks, &ProjectScenario::deckUses, &DeckUse::name),
        useList("cards", ignoredCards, &ProjectScenario::cardUses, &CardUse::id),
    };
    return uses;
}

bool isRead(const CardField& field, const Card& card)
{
    static constexpr auto ofAnAttack = std::to_array<std::string_view>({"minDamage", "range", "attackAp", "push"});
    static constexpr std::array paidFor{CardKind::Drone, CardKind::Critter, CardKind::Equipment, CardKind::Item,
                                        CardKind::Other};
    if (field.id == "cost")
        return std::ranges::count(paidFor, card.kind) > 0;
    const bool onlyBonuses = card.kind == CardKind::Equipment && card.maxDamage == 0;
    return field.usedBy(card.kind) && !(onlyBonuses && std::ranges::count(ofAnAttack, field.id) > 0);
}

} // namespace hexwright::checks
