#include "rules/arena/compiler.h"

#include "rules/arena/always_limits.h"
#include "sentences/ability_labels.h"

#include <limits>

namespace hexwright::arena {
namespace {

template <typename Named>
std::map<std::string_view, int> indexByName(const std::vector<Named>& things, auto wanted)
{
    std::map<std::string_view, int> index;
    for (int i = 0; i < std::ssize(things); ++i) {
        if (wanted(things[i]))
            index.emplace(things[i].name, i);
    }
    return index;
}

bool needsNobody(const Effect& effect)
{
    switch (effect.kind) {
    case EffectKind::Tile: return effect.at.has_value();
    case EffectKind::Count: return !effect.whose;
    case EffectKind::Evolve:
    case EffectKind::Win:
    case EffectKind::Lose: return effect.to == Recipients(Party::Self);
    default: return !takes(effect.kind, "to");
    }
}

} // namespace

Compiler::Compiler(Definition& definition)
    : m_to(definition), m_scenario(definition.scenario),
      m_points(indexByName(m_scenario.pieces, [](const Piece& piece) { return piece.kind == PieceKind::Spawn; })),
      m_lanes(indexByName(m_scenario.lanes, [](const Lane& lane) { return !lane.name.empty(); })),
      m_areas(indexByName(m_scenario.areas, [](const Area& /*area*/) { return true; })),
      m_decks(indexByName(m_scenario.decks, [](const Deck& /*deck*/) { return true; }))
{
}

CardRule Compiler::card(const Card& from, int stage)
{
    const bool critter = from.kind == CardKind::Critter;
    return {.kind = from.kind,
            .cost = from.cost,
            .hp = from.hp,
            .ap = from.ap,
            .armour = from.armour,
            .bounty = from.bounty,
            .spawnDamage = from.minDamage,
            .attack = {std::min(from.minDamage, from.maxDamage), from.maxDamage, from.range, std::max(from.attackAp, 1),
                       from.push},
            .swarm = critter && from.swarm,
            .genus = text(from.genus),
            .stage = stage,
            .evolvesTo = critter ? m_to.cardIndex(from.evolvesTo) : CardIndex{none},
            .spawns = m_to.cardIndex(from.spawns),
            .effects = effects(from.effects)};
}

PieceRule Compiler::piece(int index)
{
    const Piece& from = m_scenario.pieces[index];
    return {origin(index, from.lane), m_to.cardIndex(from.card), text(from.name)};
}

WaveRule Compiler::wave(const Wave& from)
{
    return {m_to.cardIndex(from.card), origin(m_points.at(from.point), from.lane)};
}

TriggerRule Compiler::trigger(const Trigger& from)
{
    TriggerRule rule{.when = from.when, .number = std::max(from.number, 1), .repeat = from.repeat};
    rule.effects = effects(from.effects);
    rule.conditions = conditions(from.conditions);
    switch (from.when) {
    case TriggerKind::Kills: rule.subject = m_to.cardIndex(from.subject); break;
    case TriggerKind::Area: rule.subject = area(from.subject); break;
    case TriggerKind::Destroyed: rule.subject = text(from.subject); break;
    case TriggerKind::Counter:
        rule.subject = counter(from.subject);
        rule.number = from.number;
        break;
    case TriggerKind::Round:
    case TriggerKind::Cleared: break;
    }
    return rule;
}

AbilityRule Compiler::ability(const HeldAbility& held)
{
    const Ability& from = held.ability;
    const bool always = from.on == Occasion::Always;
    AbilityRule rule{.on = from.on,
                     .card = held.card == nullptr ? CardIndex{none} : m_to.cardIndex(held.card->id),
                     .label = label(held),
                     .watch = from.watch && !always ? set(*from.watch) : none,
                     .conditions = conditions(from.conditions),
                     .chance = from.chance,
                     .cooldown = from.cooldown,
                     .uses = from.uses,
                     .ap = from.ap,
                     .rad = from.rad,
                     .aim = from.aim,
                     .range = from.range,
                     .spendsItem = held.card != nullptr && held.card->kind == CardKind::Item,
                     .isBearersOwn = held.card != nullptr && held.card->kind != CardKind::Status};
    for (const Effect& one : from.effects) {
        if (!always || whyAlwaysCannotHold(one, held.card == nullptr).empty())
            rule.effects.push_back(effect(one));
    }
    return rule;
}

int Compiler::text(const std::string& words)
{
    if (words.empty())
        return none;
    const auto [known, added] = m_texts.emplace(words, static_cast<int>(m_to.texts.size()));
    if (added)
        m_to.texts.push_back(words);
    return known->second;
}

int Compiler::label(const HeldAbility& held)
{
    if (held.position == 0)
        m_labelsOfHolder = labelsOf(held.card != nullptr ? held.card->abilities : held.tileType->abilities);
    const std::string& name = m_labelsOfHolder[held.position];
    std::string key = name;
    std::ranges::transform(key, key.begin(), lowered);
    const auto [known, added] = m_labels.emplace(std::move(key), static_cast<int>(m_to.abilityLabels.size()));
    if (added)
        m_to.abilityLabels.push_back(name);
    return known->second;
}

int Compiler::area(std::string_view name)
{
    const auto [known, added] = m_compiledAreas.emplace(name, static_cast<int>(m_to.areas.size()));
    if (!added)
        return known->second;
    std::vector<Hex>& hexes = m_to.areas.emplace_back();
    if (const auto found = m_areas.find(name); found != m_areas.end()) {
        for (const Cell cell : m_scenario.areas[found->second].hexes)
            hexes.push_back(m_to.graph.hexAt(cell));
    }
    std::erase(hexes, noHex);
    std::ranges::sort(hexes);
    hexes.erase(std::ranges::unique(hexes).begin(), hexes.end());
    return known->second;
}

// A deck that the rules draw from by its role is one pile, whoever draws. Any other gets a pile of its own.
int Compiler::pile(std::string_view deckName)
{
    const auto found = m_decks.find(deckName);
    if (found == m_decks.end())
        return none;
    const Deck& deck = m_scenario.decks[found->second];
    if (deck.role != DeckRole::Other && deck.role != DeckRole::Merchant &&
        std::ranges::count(m_scenario.decks, deck.role, &Deck::role) == 1)
        return static_cast<int>(deck.role);
    const auto [known, added] = m_piles.emplace(deck.name, static_cast<int>(m_to.decks.size()));
    if (added)
        m_to.addCards(deck, m_to.decks.emplace_back());
    return known->second;
}

int Compiler::counter(std::string_view name) const
{
    return static_cast<int>(std::ranges::lower_bound(m_to.counters, name) - m_to.counters.begin());
}

Origin Compiler::origin(int pieceIndex, const std::string& laneName)
{
    const Piece& from = m_scenario.pieces[pieceIndex];
    Origin result{m_to.graph.hexAt(from.at), from.facing, none, pieceIndex};
    if (const auto lane = m_lanes.find(laneName); lane != m_lanes.end()) {
        const auto [route, added] =
            m_routes.emplace(std::pair(lane->second, result.hex), static_cast<int>(m_to.routes.size()));
        if (added)
            m_to.routes.emplace_back(m_to.graph, lane->second, m_scenario.lanes[lane->second].hexes, from.at);
        result.route = route->second;
    }
    return result;
}

int Compiler::set(const UnitSet& from)
{
    const CardIndex card = m_to.namedCard(from.card);
    SetRule rule{.within = from.within.value_or(none),
                 .around = from.around,
                 .centre = from.centre || from.within == 0,
                 .line = from.line.value_or(none),
                 .area = from.area.empty() ? none : area(from.area),
                 .side = from.side,
                 .kind = from.kind,
                 .card = card,
                 .genus = text(from.genus),
                 .status = m_to.namedCard(from.status),
                 .conditions = conditions(from.conditions),
                 .pick = from.pick,
                 .count = from.count,
                 .namesBreeders =
                     from.kind == CardKind::Breeder || (card >= 0 && m_scenario.cards[card].kind == CardKind::Breeder)};
    m_to.sets.push_back(std::move(rule));
    return static_cast<int>(m_to.sets.size()) - 1;
}

ReadingRule Compiler::reading(const Reading& from)
{
    ReadingRule rule{from.of, from.whose, m_to.namedCard(from.card), from.times};
    if (from.of == Quantity::Units)
        rule.subject = set(from.set);
    else if (from.of == Quantity::Counter)
        rule.subject = counter(from.name);
    return rule;
}

std::vector<ConditionRule> Compiler::conditions(const std::vector<Condition>& from)
{
    using Bounds = std::numeric_limits<int>;
    std::vector<ConditionRule> rules;
    rules.reserve(from.size());
    for (const Condition& one : from)
        rules.push_back(
            {reading(one.reading), one.atLeast.value_or(Bounds::min()), one.atMost.value_or(Bounds::max())});
    return rules;
}

EffectRule Compiler::effect(const Effect& from)
{
    EffectRule rule{.kind = from.kind,
                    .after = takes(from.kind, "after") ? from.after : 0,
                    .stat = from.stat,
                    .trait = from.trait,
                    .rounds = from.rounds,
                    .card = m_to.cardIndex(from.card),
                    .genus = text(from.genus),
                    .count = from.count.value_or(from.kind == EffectKind::Evolve ? limits::number : 1),
                    .collide = from.collide,
                    .tileType = findTileType(m_scenario.tileTypes, from.type).value_or(plainType),
                    .text = text(from.text)};
    if (takes(from.kind, "amount")) {
        if (const auto* number = std::get_if<int>(&from.amount))
            rule.roll = {*number, *number};
        else if (const auto* roll = std::get_if<Roll>(&from.amount))
            rule.roll = {std::min(roll->least, roll->most), std::max(roll->least, roll->most)};
        else
            rule.reading = reading(std::get<Reading>(from.amount));
    }
    if (takes(from.kind, "to")) {
        if (const auto* units = std::get_if<UnitSet>(&from.to))
            rule.set = set(*units);
        else
            rule.party = std::get<Party>(from.to);
    }
    if (takes(from.kind, "point"))
        rule.origin = origin(m_points.at(from.point), from.lane);
    if (from.at && takes(from.kind, "at"))
        rule.at = m_to.graph.hexAt(*from.at);
    if (from.kind == EffectKind::Draw)
        rule.pile = pile(from.deck);
    if (from.kind == EffectKind::Count) {
        rule.counter = counter(from.name);
        rule.party = from.whose.value_or(Party::Self);
    }
    rule.needsNobody = needsNobody(from);
    return rule;
}

std::vector<EffectRule> Compiler::effects(const std::vector<Effect>& from)
{
    std::vector<EffectRule> rules;
    rules.reserve(from.size());
    for (const Effect& one : from)
        rules.push_back(effect(one));
    return rules;
}

} // namespace hexwright::arena
