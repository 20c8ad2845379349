#include "edit/card_uses.h"
#include "edit/scenario_edits.h"
#include "links/references.h"
#include "model/effect_kinds.h"
#include "model/known_properties.h"
#include "validate/checks.h"
#include "validate/field_uses.h"
#include "validate/fixes.h"
#include "view/descriptions.h"

#include <map>
#include <set>

namespace hexwright::checks {
namespace {

/// The things that one finding is about. It names the first few.
class Holders {
public:
    void add(const Message& name, std::optional<Cell> cell = {})
    {
        if (++m_count <= mostNamed)
            m_names = m_names.empty() ? name : Message::tr("%1, %2").arg(std::move(m_names)).arg(name);
        if (cell)
            m_cells.push_back(*cell);
    }

    /// `wording` takes the names.
    void reportTo(const Report& report, Message wording, std::vector<std::string> about, Patch fix) const
    {
        if (m_count == 0)
            return;
        const Message names =
            m_count <= mostNamed ? m_names : Message::tr("%1 and %2 more").arg(m_names).arg(m_count - mostNamed);
        report(std::move(wording).arg(names), m_cells, std::move(fix)).isAbout(std::move(about), {m_count});
    }

private:
    static constexpr int mostNamed = 3;
    int m_count = 0;
    Message m_names;
    std::vector<Cell> m_cells;
};

Message clearing(std::string_view field)
{
    return Message::tr("Clear “%1”").arg(field);
}

Message ignoredOn(const Scenario& scenario, std::string_view field)
{
    return Message::tr("the %1 rules ignore “%2” on %3").arg(scenario.rules->title).arg(field);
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

/// The rules read such a card as what it is used for, and "card.wrong-kind" reports it.
std::set<std::string> misusedCards(const Scenario& scenario)
{
    const auto indexOfCard = indexById(scenario.cards);
    std::set<std::string> misused;
    forEachReference(scenario, [&](const std::string& name, const Reference& reference) {
        const auto index = indexOfCard.find(name);
        if (!reference.cardKinds.empty() && index != indexOfCard.end() &&
            std::ranges::count(reference.cardKinds, scenario.cards[index->second].kind) == 0)
            misused.insert(name);
    });
    return misused;
}

void reportCardFields(const Scenario& scenario, const Report& report)
{
    const std::set<std::string> misused = misusedCards(scenario);
    for (const CardField& field : cardFields()) {
        std::map<CardKind, std::pair<Holders, std::vector<std::string>>> byKind;
        for (const Card& card : scenario.cards) {
            if (!field.isSetIn(card) || isRead(field, card) || misused.contains(card.id))
                continue;
            byKind[card.kind].first.add(Message::tr("“%1”").arg(card.id));
            byKind[card.kind].second.push_back(card.id);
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

void reportEffectFields(const Scenario& scenario, const Report& report, const Parameter<Effect>& field)
{
    const auto isIdle = [&field](const Effect& effect) {
        return field.isSetIn(effect) && !takes(effect.kind, field.id);
    };
    const auto clear = [&field, isIdle](std::vector<Effect>& effects) {
        for (Effect& effect : effects) {
            if (isIdle(effect))
                field.copy(Effect(), effect);
        }
    };
    Holders holders;
    std::vector<std::string> cards;
    for (int number = 1; const Trigger& trigger : scenario.triggers) {
        if (std::ranges::any_of(trigger.effects, isIdle))
            holders.add(Message::tr("trigger %1").arg(number));
        ++number;
    }
    for (const Card& card : scenario.cards) {
        if (std::ranges::any_of(card.effects, isIdle))
            holders.add(Message::tr("the card “%1”").arg(cards.emplace_back(card.id)));
    }
    const Patch inCards = mendCards(scenario, {}, cards, [clear](Card& card) { clear(card.effects); });
    holders.reportTo(report, Message::tr("“%1” means nothing to that kind of effect, in %2").arg(field.id),
                     {"effect", std::string(field.id)},
                     {clearing(field.id), [name = scenario.name, clear, inCards](Project& project) {
                          for (Trigger& trigger : project.editScenario(name).triggers)
                              clear(trigger.effects);
                          inCards.change(project);
                      }});
}

void reportPieceFields(const Scenario& scenario, const Report& report, const FieldUse<Piece>& field)
{
    const auto isIdle = [&field, rules = scenario.rules](const Piece& piece) {
        return rules->reads(piece.kind) && field.isIgnoredIn(piece, rules);
    };
    Holders holders;
    for (const Piece& piece : scenario.pieces) {
        if (isIdle(piece))
            holders.add(describe(piece), piece.at);
    }
    holders.reportTo(report, ignoredOn(scenario, field.id), {"piece", std::string(field.id)},
                     changeScenario(scenario.name, clearing(field.id), [&field, isIdle](ProjectScenario& edited) {
                         for (Piece& piece : edited.pieces) {
                             if (isIdle(piece))
                                 field.clear(piece);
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

void reportTileFields(const Scenario& scenario, const Report& report)
{
    const std::span<const FieldUse<TileFacts>> fields = tileFieldUses();
    std::vector<std::vector<Cell>> cells(fields.size());
    scenario.tiles.forEach([&](Cell cell, Tile tile) {
        if (tile == plainTile && !scenario.tiles.details().contains(cell))
            return;
        const TileFacts facts(scenario, cell);
        for (std::size_t index = 0; index < fields.size(); ++index) {
            if (fields[index].isIgnoredIn(facts, scenario.rules))
                cells[index].push_back(cell);
        }
    });
    for (std::size_t index = 0; index < fields.size(); ++index) {
        const FieldUse<TileFacts>& field = fields[index];
        // The generator lays out one land for all rules.
        if (cells[index].empty() || ((field.id == "level" || field.id == "owner") && isGenerated(scenario)))
            continue;
        const auto clear = [&field, idle = cells[index]](ProjectScenario& edited) {
            for (const Cell cell : idle) {
                TileFacts facts(edited, cell);
                field.clear(facts);
                facts.layOn(edited, cell);
            }
        };
        const Message tiles = cells[index].size() == 1 ? Message::tr("the tile at %1").arg(cellText(cells[index][0]))
                                                       : Message::tr("%1 tiles").arg(std::ssize(cells[index]));
        report(ignoredOn(scenario, field.id).arg(tiles), cells[index],
               changeScenario(scenario.name, clearing(field.id), clear))
            .isAbout({"tile", std::string(field.id)});
    }
}

} // namespace

void fieldIgnored(const Scenario& scenario, const Report& report)
{
    if (!scenario.rules->isPlayable())
        return;
    for (const ListUse& list : listUses()) {
        if (const int count = list.countIgnoredIn(scenario); count > 0) {
            report(Message::tr("the %1 rules ignore “%2”, of which the scenario has %3")
                       .arg(scenario.rules->title)
                       .arg(list.id)
                       .arg(count),
                   {},
                   Patch{clearing(list.id),
                         [&list, name = scenario.name](Project& project) {
                             ProjectScenario& edited = project.editScenario(name);
                             list.clear(edited, resolve(project, edited));
                             useNamedCards(project, name);
                         }})
                .isAbout({"scenario", std::string(list.id)}, {count});
        }
    }
    if (scenario.rules->readsCards()) {
        reportCardFields(scenario, report);
        for (const Parameter<Effect>& field : effectParameters())
            reportEffectFields(scenario, report, field);
    }
    // A board game has checks of its own for that.
    if (!scenario.rules->board)
        reportPieces(scenario, report);
    for (const FieldUse<Piece>& field : pieceFieldUses())
        reportPieceFields(scenario, report, field);
    reportTileFields(scenario, report);
}

} // namespace hexwright::checks
