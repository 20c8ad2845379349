#include "validate/checks/field_ignored.h"

#include "edit/scenario_edits.h"
#include "edit/tile_carrier.h"
#include "links/references.h"
#include "model/card_fields.h"
#include "model/known_properties.h"
#include "model/parameter_walk.h"
#include "validate/fixes.h"
#include "view/descriptions.h"

#include <map>
#include <set>

namespace hexwright::checks {
namespace {

Message ignoredOn(const Scenario& scenario, std::string_view field)
{
    return Message::tr("the %1 rules ignore “%2” on %3").arg(scenario.rules->title).arg(field);
}

/// The rules read such a card as what it is used for, and "card.wrong-kind" reports it.
std::set<std::string> misusedCards(const Scenario& scenario)
{
    const auto indexOfCard = indexById(scenario.cards);
    std::set<std::string> misused;
    forEachReference(scenario, [&](const std::string& name, const Reference& reference) {
        const auto index = indexOfCard.find(name);
        if (reference.kind == ReferenceKind::Card && index != indexOfCard.end() &&
            !reference.suits(scenario.cards[index->second], scenario.rules))
            misused.insert(name);
    });
    return misused;
}

bool isRead(const CardField& field, const Card& card)
{
    static constexpr auto ofAnAttack = std::to_array<std::string_view>({"minDamage", "range", "attackAp", "push"});
    static constexpr std::array paidFor{CardKind::Drone, CardKind::Critter, CardKind::Equipment,
                                        CardKind::Item,  CardKind::Unit,    CardKind::Other};
    if (field.id == "cost" && card.ownKind == nullptr)
        return std::ranges::count(paidFor, card.kind) > 0;
    const bool onlyBonuses = card.kind == CardKind::Equipment && card.maxDamage == 0;
    return field.usedBy(card.exactKind()) && !(onlyBonuses && std::ranges::count(ofAnAttack, field.id) > 0);
}

void reportCardFields(const Scenario& scenario, const Report& report)
{
    const std::set<std::string> misused = misusedCards(scenario);
    for (const CardField& field : cardFields()) {
        std::map<AnyKind, std::pair<Holders, std::vector<std::string>>> byKind;
        for (const Card& card : scenario.cards) {
            const bool isJudged =
                scenario.rules->reads(card.exactKind()) || (scenario.rules->readsFigures() && card.ownKind == nullptr);
            if (!isJudged || !field.isSetIn(card) || isRead(field, card) || misused.contains(card.id))
                continue;
            byKind[card.exactKind()].first.add(Message::tr("“%1”").arg(card.id), holderOf(card));
            byKind[card.exactKind()].second.push_back(card.id);
        }
        for (const auto& [kind, cards] : byKind) {
            Message wording =
                field.usedBy(kind) && kind == CardKind::Equipment
                    ? Message::tr("the rules ignore “%1” on a card of the kind %2 without “maxDamage”: %3")
                    : Message::tr("the rules ignore “%1” on a card of the kind %2: %3");
            cards.first.reportTo(report, std::move(wording).arg(field.id).arg(titleOf(kind)),
                                 {"card", std::string(field.id), std::string(nameOf(kind))},
                                 mendCards(scenario, clearing(field.id), cards.second,
                                           [&field](Card& card) { field.copy(Card(), card); }));
        }
    }
}

void reportTileTypeField(const Scenario& scenario, const Report& report, std::string_view id, auto member)
{
    Holders holders;
    for (int index = 0; const TileType& type : scenario.tileTypes) {
        if (type.*member != TileType().*member)
            holders.add(Message::tr("the tile type “%1”").arg(type.id), Holder{Holder::Kind::TileType, index, type.id});
        ++index;
    }
    holders.reportTo(report, ignoredOn(scenario, id), {"tileType", std::string(id)},
                     changeScenario(scenario.name, clearing(id), [member](ProjectScenario& edited) {
                         for (TileType& type : edited.tileTypes)
                             type.*member = TileType().*member;
                     }));
}

bool anythingReadsLevels(const Scenario& scenario)
{
    bool found = false;
    const auto look = [&]<typename Part>(const Part& part) {
        if constexpr (std::is_same_v<Part, Reading>)
            found = found || part.of == Quantity::Level;
    };
    forEachPart(scenario.triggers, look);
    for (const Card& card : scenario.cards)
        forEachPart(card.effects, look);
    for (const HeldAbility& held : abilitiesIn(scenario))
        forEachPart(held.ability, look);
    return found && scenario.rules->readsFigures();
}

void reportPieceField(const Scenario& scenario, const Report& report, std::string_view id, auto member,
                      PieceField field)
{
    // Where there are abilities, the bots walk a seat's unit along its lane.
    const bool onlyWild = field == PieceField::Lane && abilitiesIn(scenario).empty();
    const auto isIdle = [=, rules = scenario.rules, plain = hasPlainUnits(scenario)](const Piece& piece) {
        const bool isCommanded = piece.kind == PieceKind::Unit && piece.seat != wildSeat;
        const bool isPlayed = rules->reads(piece.kind, field) && !(onlyWild && isCommanded);
        const bool isBoardUnit = plain && piece.kind == PieceKind::Unit; // even on a board that takes none
        const bool isJudged = isBoardUnit ? field != PieceField::Seat : rules->reads(piece.kind);
        return !isPlayed && isJudged && piece.*member != Piece().*member;
    };
    Holders holders;
    for (const Piece& piece : scenario.pieces) {
        if (isIdle(piece))
            holders.add(describe(piece), piece.at);
    }
    holders.reportTo(report, ignoredOn(scenario, id), {"piece", std::string(id)},
                     changeScenario(scenario.name, clearing(id), [=](ProjectScenario& edited) {
                         for (Piece& piece : edited.pieces) {
                             if (isIdle(piece))
                                 piece.*member = Piece().*member;
                         }
                     }));
}

void reportPieces(const Scenario& scenario, const Report& report)
{
    const auto isIdle = [rules = scenario.rules](const Piece& piece) { return !rules->reads(piece.kind); };
    Holders holders;
    for (const Piece& piece : scenario.pieces) {
        if (isIdle(piece))
            holders.add(describe(piece), piece.at);
    }
    holders.reportTo(report, Message::tr("the %1 rules ignore %2").arg(scenario.rules->title), {"pieces"},
                     changeScenario(scenario.name, Message::tr("Delete them"),
                                    [isIdle](ProjectScenario& edited) { std::erase_if(edited.pieces, isIdle); }));
}

/// Whether the tile has anything but the default there.
bool isSet(TileField field, Tile tile, const TileDetails& details)
{
    switch (field) {
    case TileField::Type: return tile.type != plainType;
    case TileField::Level: return tile.level != plainTile.level;
    case TileField::Owner: return tile.owner != plainTile.owner;
    case TileField::Rule: return details.rule != TileRule::None;
    case TileField::Config: return !details.config.empty();
    case TileField::Stockpile: return details.stockpile != 0;
    case TileField::Garrison: break;
    }
    return details.garrison != 0;
}

void clearTileField(TileMap& tiles, Cell cell, TileField field)
{
    Tile tile = tiles.at(cell);
    TileDetails details = tiles.detailsAt(cell);
    switch (field) {
    case TileField::Type: tile.type = plainType; break;
    case TileField::Level: tile.level = plainTile.level; break;
    case TileField::Owner: tile.owner = plainTile.owner; break;
    case TileField::Rule: details.rule = TileRule::None; break;
    case TileField::Config: details.config.clear(); break;
    case TileField::Stockpile: details.stockpile = 0; break;
    case TileField::Garrison: details.garrison = 0; break;
    }
    tiles.set(cell, tile);
    tiles.setDetails(cell, std::move(details));
}

bool mayBeIgnored(TileField field, const Scenario& scenario)
{
    // The generator lays out one land for all rules.
    if ((field == TileField::Level || field == TileField::Owner) && isGenerated(scenario))
        return false;
    return !scenario.rules->reads(field) || (field == TileField::Type && scenario.rules->board);
}

void reportTileFields(const Scenario& scenario, const Report& report)
{
    static constexpr auto ids =
        std::to_array<std::string_view>({"type", "level", "owner", "rule", "config", "stockpile", "garrison"});
    std::map<TileField, std::vector<Cell>> idle;
    for (std::size_t index = 0; index < ids.size(); ++index) {
        if (const auto field = static_cast<TileField>(index); mayBeIgnored(field, scenario))
            idle.try_emplace(field);
    }
    if (anythingReadsLevels(scenario))
        idle.erase(TileField::Level);
    scenario.tiles.forEach([&](Cell cell, Tile tile) {
        if (tile == plainTile && !scenario.tiles.details().contains(cell))
            return;
        const TileDetails& details = scenario.tiles.detailsAt(cell);
        for (auto& [field, cells] : idle) {
            if (isSet(field, tile, details) &&
                (field != TileField::Type || !behaviourMatters(scenario.rules, scenario.behaviourAt(cell))))
                cells.push_back(cell);
        }
    });
    for (const auto& [field, cells] : idle) {
        if (cells.empty())
            continue;
        const std::string_view id = ids.at(static_cast<std::size_t>(field));
        const auto clear = [field, cells](ProjectScenario& edited) {
            const TileMap before = edited.tiles;
            for (const Cell cell : cells)
                clearTileField(edited.tiles, cell, field);
            keepLooks(before, edited);
        };
        const Message tiles = cells.size() == 1 ? Message::tr("the tile at %1").arg(cellText(cells[0]))
                                                : Message::tr("%1 tiles").arg(std::ssize(cells));
        report(ignoredOn(scenario, id).arg(tiles), cells, changeScenario(scenario.name, clearing(id), clear))
            .isAbout({"tile", std::string(id)});
    }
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
        if (card.exactKind() != CardKind::Other && !scenario.rules->reads(card.exactKind()))
            ids.insert(card.id);
    }
    for (const Deck& deck : scenario.decks) {
        for (const DeckEntry& entry : deck.role == DeckRole::Other ? deck.cards : std::span<const DeckEntry>())
            ids.erase(entry.card);
    }
    return ids;
}

void reportLists(const Scenario& scenario, const Report& report)
{
    const auto tell = [&](std::string_view id, std::size_t count, std::function<void(ProjectScenario&)> clear) {
        if (const int items = static_cast<int>(count); items > 0) {
            report(Message::tr("the %1 rules ignore “%2”, of which the scenario has %3")
                       .arg(scenario.rules->title)
                       .arg(id)
                       .arg(items),
                   {}, changeScenario(scenario.name, clearing(id), std::move(clear)))
                .isAbout({"scenario", std::string(id)}, {items});
        }
    };
    const auto whole = [&](std::string_view id, auto member, ScenarioList list) {
        if (!scenario.rules->reads(list))
            tell(id, (scenario.*member).size(), [member](ProjectScenario& edited) { (edited.*member).clear(); });
    };
    const auto some = [&](std::string_view id, const NameSet& idle, auto uses, auto name) {
        tell(id, idle.size(), [=](ProjectScenario& edited) {
            std::erase_if(edited.*uses, [&](const auto& use) { return idle.contains(use.*name); });
        });
    };
    whole("lanes", &ScenarioBody::lanes, ScenarioList::Lanes);
    whole("areas", &ScenarioBody::areas, ScenarioList::Areas);
    whole("waves", &ScenarioBody::waves, ScenarioList::Waves);
    whole("triggers", &ScenarioBody::triggers, ScenarioList::Triggers);
    some("decks", ignoredDecks(scenario), &ProjectScenario::deckUses, &DeckUse::name);
    some("cards", ignoredCards(scenario), &ProjectScenario::cardUses, &CardUse::id);
}

} // namespace

Message clearing(std::string_view field)
{
    return Message::tr("Clear “%1”").arg(field);
}

Patch mendCards(const Scenario& scenario, Message title, const std::vector<std::string>& ids,
                const std::function<void(Card&)>& change)
{
    std::vector<Patch> mends;
    mends.reserve(ids.size());
    for (const std::string& id : ids)
        mends.push_back(mendCard(scenario, {}, id, change));
    return {std::move(title), [mends = std::move(mends)](Project& project) {
                for (const Patch& mend : mends)
                    mend.change(project);
            }};
}

void fieldIgnored(const Scenario& scenario, const Report& report)
{
    if (!scenario.rules->isPlayable())
        return;
    reportLists(scenario, report);
    reportCardFields(scenario, report);
    if (scenario.rules->readsFigures()) {
        reportIgnoredParameters(scenario, report);
    } else {
        reportTileTypeField(scenario, report, "abilities", &TileType::abilities);
        if (!scenario.rules->reads(TileField::Type))
            reportTileTypeField(scenario, report, "moveCost", &TileType::moveCost);
    }
    // A board game of plain pieces has checks of its own for that.
    if (!hasPlainUnits(scenario))
        reportPieces(scenario, report);
    reportPieceField(scenario, report, "card", &Piece::card, PieceField::Card);
    reportPieceField(scenario, report, "seat", &Piece::seat, PieceField::Seat);
    reportPieceField(scenario, report, "team", &Piece::team, PieceField::Team);
    reportPieceField(scenario, report, "rad", &Piece::rad, PieceField::Rad);
    reportPieceField(scenario, report, "facing", &Piece::facing, PieceField::Facing);
    reportPieceField(scenario, report, "count", &Piece::count, PieceField::Count);
    reportPieceField(scenario, report, "flipped", &Piece::flipped, PieceField::Flipped);
    reportPieceField(scenario, report, "lane", &Piece::lane, PieceField::Lane);
    reportPieceField(scenario, report, "heroes", &Piece::heroes, PieceField::Heroes);
    reportPieceField(scenario, report, "loadout", &Piece::loadout, PieceField::Loadout);
    reportTileFields(scenario, report);
}

} // namespace hexwright::checks
