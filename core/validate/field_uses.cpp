#include "validate/field_uses.h"

#include "edit/names.h"
#include "model/board_facts.h"
#include "model/board_games.h"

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

/// The kinds of piece on which the arena, the territory rules and the board games read a field.
FieldUse<Piece> pieceField(std::string_view id, auto member, std::vector<PieceKind> arena,
                           std::vector<PieceKind> territory = {}, std::vector<PieceKind> boards = {})
{
    return fieldUse<Piece>(id, member,
                           [arena = std::move(arena), territory = std::move(territory),
                            boards = std::move(boards)](const Piece& piece, Rules rules) {
                               const auto& others = rules == Rules::Territory ? territory : boards;
                               return std::ranges::count(rules == Rules::Arena ? arena : others, piece.kind) > 0;
                           });
}

FieldUse<Effect> effectField(std::string_view id, auto member, std::vector<EffectKind> kinds)
{
    return fieldUse<Effect>(id, member, [kinds = std::move(kinds)](const Effect& effect, Rules /*rules*/) {
        return std::ranges::count(kinds, effect.kind) > 0;
    });
}

FieldUse<TileFacts> territoryField(std::string_view id, auto member)
{
    return fieldUse<TileFacts>(id, member,
                               [](const TileFacts& /*tile*/, Rules rules) { return rules == Rules::Territory; });
}

bool isArena(Rules rules)
{
    return rules == Rules::Arena;
}

// Decks of the role "other" are only to be printed and exported, and so are their cards and those of that kind.

NameSet decksToPlay(const Scenario& scenario)
{
    NameSet names;
    for (const Deck& deck : scenario.decks) {
        if (deck.role != DeckRole::Other)
            names.insert(deck.name);
    }
    return names;
}

NameSet cardsToPlay(const Scenario& scenario)
{
    NameSet ids;
    for (const Card& card : scenario.cards) {
        if (card.kind != CardKind::Other)
            ids.insert(card.id);
    }
    for (const Deck& deck : scenario.decks) {
        for (const DeckEntry& entry : deck.role == DeckRole::Other ? deck.cards : std::span<const DeckEntry>())
            ids.erase(entry.card);
    }
    return ids;
}

ListUse useList(std::string_view id, NameSet (*toPlay)(const Scenario&), auto uses, auto name)
{
    return {id, [toPlay](const Scenario& scenario) { return static_cast<int>(toPlay(scenario).size()); },
            [=](ProjectScenario& scenario, const Scenario& seen) {
                std::erase_if(scenario.*uses,
                              [&, idle = toPlay(seen)](const auto& use) { return idle.contains(use.*name); });
            },
            isArena};
}

ListUse bodyList(std::string_view id, auto member, bool (*isRead)(Rules))
{
    return {id, [member](const Scenario& scenario) { return static_cast<int>((scenario.*member).size()); },
            [member](ProjectScenario& scenario, const Scenario& /*seen*/) { (scenario.*member).clear(); }, isRead};
}

} // namespace

TileFacts::TileFacts(const ScenarioBody& scenario, Cell cell)
    : terrain(terrainOf(scenario.tileTypes, scenario.tiles.at(cell).type)), level(scenario.tiles.at(cell).level),
      owner(scenario.tiles.at(cell).owner)
{
    if (const auto details = scenario.tiles.details().find(cell); details != scenario.tiles.details().end())
        static_cast<TileDetails&>(*this) = details->second;
}

void TileFacts::layOn(ScenarioBody& scenario, Cell cell) const
{
    const TileTypeIndex type =
        scenario.terrainAt(cell) == terrain ? scenario.tiles.at(cell).type : typeIndexOf(terrain);
    scenario.tiles.set(cell, {type, level, owner});
    scenario.tiles.setDetails(cell, static_cast<const TileDetails&>(*this));
}

std::span<const FieldUse<Piece>> pieceFieldUses()
{
    using enum PieceKind;
    static const std::array uses{
        pieceField("card", &Piece::card, {Start, Breeder, Unit}),
        pieceField("seat", &Piece::seat, {Start, Unit}, {Start}, {Unit}),
        pieceField("team", &Piece::team, {Start}, {Start}),
        pieceField("rad", &Piece::rad, {Start}),
        // The territory rules do not read it, but it is how every start is drawn, and it turns with the map.
        pieceField("facing", &Piece::facing, {Start, Breeder, Synthesizer, Spawn}, {Start}),
        pieceField("count", &Piece::count, {Unit}),
        pieceField("flipped", &Piece::flipped, {Breeder}),
        fieldUse<Piece>("lane", &Piece::lane,
                        [](const Piece& piece, Rules rules) {
                            return isArena(rules) &&
                                   (piece.kind == Breeder || (piece.kind == Unit && piece.seat == wildSeat));
                        }),
        pieceField("heroes", &Piece::heroes, {Start}),
        pieceField("loadout", &Piece::loadout, {Start}),
    };
    return uses;
}

std::span<const FieldUse<Effect>> effectFieldUses()
{
    using Kind = EffectKind;
    static const std::array uses{
        effectField("amount", &Effect::amount, {Kind::Damage, Kind::Heal, Kind::Rad, Kind::Bonus}),
        effectField("stat", &Effect::stat, {Kind::Bonus}),
        effectField("rounds", &Effect::rounds, {Kind::Bonus}),
        effectField("card", &Effect::card, {Kind::Spawn, Kind::Breeder, Kind::Evolve}),
        effectField("point", &Effect::point, {Kind::Spawn, Kind::Breeder}),
        effectField("lane", &Effect::lane, {Kind::Spawn, Kind::Breeder}),
        effectField("genus", &Effect::genus, {Kind::Evolve}),
        effectField("count", &Effect::count, {Kind::Spawn, Kind::Evolve}),
        effectField("at", &Effect::at, {Kind::Tile}),
        effectField("type", &Effect::type, {Kind::Tile}),
        effectField("text", &Effect::text, {Kind::Message}),
    };
    return uses;
}

std::span<const FieldUse<TileFacts>> tileFieldUses()
{
    static const std::array uses{
        fieldUse<TileFacts>("type", &TileFacts::terrain,
                            [](const TileFacts& tile, Rules rules) { return terrainMatters(rules, tile.terrain); }),
        territoryField("level", &TileFacts::level),
        territoryField("owner", &TileFacts::owner),
        territoryField("rule", &TileFacts::rule),
        fieldUse<TileFacts>("config", &TileFacts::config,
                            [](const TileFacts& /*tile*/, Rules /*rules*/) { return false; }),
        territoryField("stockpile", &TileFacts::stockpile),
        territoryField("garrison", &TileFacts::garrison),
    };
    return uses;
}

std::span<const ListUse> listUses()
{
    static const std::array uses{
        bodyList("lanes", &ScenarioBody::lanes, [](Rules rules) { return !isBoardGame(rules); }),
        bodyList("areas", &ScenarioBody::areas, isArena),
        bodyList("waves", &ScenarioBody::waves, isArena),
        bodyList("triggers", &ScenarioBody::triggers, isArena),
        useList("decks", decksToPlay, &ProjectScenario::deckUses, &DeckUse::name),
        useList("cards", cardsToPlay, &ProjectScenario::cardUses, &CardUse::id),
    };
    return uses;
}

bool isRead(PieceKind kind, Rules rules)
{
    return isArena(rules) || kind == (isBoardGame(rules) ? PieceKind::Unit : PieceKind::Start);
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
