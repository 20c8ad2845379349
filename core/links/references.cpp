#include "links/references.h"

#include "model/card_fields.h"
#include "model/game_type.h"
#include "model/parameter_walk.h"
#include "model/tile_config.h"

#include <set>

namespace hexwright {
namespace {

/// Whether all that it names is vital, even outside an ability.
template <typename Part>
bool namesVitally(const Part& part)
{
    if constexpr (std::is_same_v<Part, Effect>)
        return part.kind > EffectKind::Win;
    else if constexpr (std::is_same_v<Part, Trigger>)
        return part.when == TriggerKind::Counter;
    else
        return true;
}

/// Offers the names in one holder to a visitor. The holders' types are parameters so that one walk serves reading
/// and editing.
template <typename Visit>
struct ReferenceWalk {
    const Visit& visit;
    std::function<Message()> holderText;
    Holder holder;
    std::optional<Cell> at;
    bool isVital = false;
    std::string_view ownKind;
    std::optional<PieceKind> onPiece;

    void optional(auto& name, ReferenceKind kind, std::vector<CardKind> cardKinds = {}) const
    {
        if (!name.empty())
            visit(name,
                  Reference{kind, holderText, at, false, std::move(cardKinds), holder, isVital, ownKind, onPiece});
    }

    void required(auto& name, ReferenceKind kind, std::vector<CardKind> cardKinds = {}) const
    {
        visit(name, Reference{kind, holderText, at, true, std::move(cardKinds), holder, isVital, ownKind, onPiece});
    }

    void declared(auto& thing, const auto& parameters) const
    {
        for (const auto& parameter : parameters) {
            if (parameter.names && parameter.presence == Presence::Required)
                required(parameter.textIn(thing), parameter.names->kind, parameter.names->accepted);
            else if (parameter.names)
                optional(parameter.textIn(thing), parameter.names->kind, parameter.names->accepted);
        }
    }

    void parts(auto& whole) const
    {
        ReferenceWalk inner = *this;
        forEachPart(whole, [&](auto& part) {
            inner.isVital = isVital || namesVitally(part);
            inner.declared(part, parametersOf(part));
        });
    }

    void abilities(auto& list) const
    {
        for (int position = 0; auto& ability : list) {
            const auto text = [&] {
                return Message::tr("%1 of %2").arg(describe(ability, position)).arg(holderText());
            };
            ReferenceWalk{visit, text, {holder.kind, holder.index, holder.name, position}, at, true}.parts(ability);
            ++position;
        }
    }

    void wave(auto& arrival) const
    {
        required(arrival.card, ReferenceKind::Card, figures());
        required(arrival.point, ReferenceKind::SpawnPoint);
        optional(arrival.lane, ReferenceKind::Lane);
    }

    void stats(auto& card)
    {
        for (const OptionSpec& stat : card.ownKind->stats) {
            if (stat.namesKind.empty())
                continue;
            const std::string before = optionText(stat.valueIn(card.stats));
            std::string name = before;
            ownKind = stat.namesKind;
            optional(name, ReferenceKind::Card);
            if constexpr (!std::is_const_v<std::remove_reference_t<decltype(card)>>) {
                if (name != before)
                    card.setStat(stat.id, name);
            }
        }
    }

    void piece(auto& placed)
    {
        onPiece = placed.kind;
        if (placed.kind == PieceKind::Breeder)
            required(placed.card, ReferenceKind::Card, {CardKind::Breeder});
        else if (placed.kind == PieceKind::Unit)
            optional(placed.card, ReferenceKind::Card, figures());
        else if (placed.kind == PieceKind::Start)
            optional(placed.card, ReferenceKind::Card, {CardKind::Hero});
        for (auto& hero : placed.heroes)
            required(hero, ReferenceKind::Card, {CardKind::Hero});
        onPiece.reset();
        for (auto& gear : placed.loadout)
            required(gear, ReferenceKind::Card, {CardKind::Equipment, CardKind::Item});
        optional(placed.lane, ReferenceKind::Lane);
    }

    static std::vector<CardKind> figures() { return {CardKind::Critter, CardKind::Drone, CardKind::Hero}; }
};

template <typename Visit>
void walkTileType(auto& type, int index, const Visit& visit)
{
    const ReferenceWalk<Visit> walk{visit,
                                    [&] { return Message::tr("the tile type “%1”").arg(type.id); },
                                    {Holder::Kind::TileType, index, type.id}};
    walk.abilities(type.abilities);
}

/// Each name is visited once, for the first tile that has it. Returns the configs that the visitor changed.
template <typename Visit>
std::map<std::string, std::string> walkConfigs(const TileMap& tiles, const Visit& visit)
{
    std::set<std::string_view> seen;
    std::map<std::string, std::string> changed;
    for (const auto& entry : tiles.details()) {
        const std::string& config = entry.second.config;
        const std::optional<std::string> before = nameInConfig(config);
        if (!before || !seen.insert(config).second)
            continue;
        std::string name = *before;
        const auto holder = [&] { return Message::tr("the tile at %1").arg(cellText(entry.first)); };
        ReferenceWalk<Visit>{visit, holder, {Holder::Kind::Tile}, entry.first}.optional(name, ReferenceKind::Card);
        if (name != *before)
            changed.emplace(config, configFor(name));
    }
    return changed;
}

void visitConfigs(const TileMap& tiles, const ReadReference& visit)
{
    walkConfigs(tiles, visit);
}

void visitConfigs(TileMap& tiles, const EditReference& visit)
{
    const std::map<std::string, std::string> changed = walkConfigs(tiles, visit);
    if (changed.empty())
        return;
    const TileMap before = tiles;
    for (auto [cell, details] : before.details()) {
        if (const auto found = changed.find(details.config); found != changed.end()) {
            details.config = found->second;
            tiles.setDetails(cell, std::move(details));
        }
    }
}

template <typename Visit>
void walkBody(auto& body, const Visit& visit)
{
    using Walk = ReferenceWalk<Visit>;
    for (int index = 0; auto& piece : body.pieces)
        Walk{visit, [&] { return describe(piece); }, {Holder::Kind::Piece, index++}, piece.at}.piece(piece);
    for (int index = 0; auto& wave : body.waves) {
        const auto holder = [number = index + 1] { return Message::tr("wave %1").arg(number); };
        Walk{visit, holder, {Holder::Kind::Wave, index++}}.wave(wave);
    }
    for (int index = 0; auto& trigger : body.triggers) {
        const auto holder = [number = index + 1] { return Message::tr("trigger %1").arg(number); };
        Walk{visit, holder, {Holder::Kind::Trigger, index++}}.parts(trigger);
    }
    for (int index = 0; auto& type : body.tileTypes)
        walkTileType(type, index++, visit);
    if (body.rules->reads(TileField::Config))
        visitConfigs(body.tiles, visit);
}

template <typename Visit>
void walkCard(auto& card, const Visit& visit)
{
    const ReferenceWalk<Visit> walk{
        visit, [&] { return Message::tr("the card “%1”").arg(card.id); }, {Holder::Kind::Card, 0, card.id}};
    walk.declared(card, cardFields());
    walk.parts(card.effects);
    walk.abilities(card.abilities);
    if (card.ownKind != nullptr)
        ReferenceWalk<Visit>(walk).stats(card);
}

std::vector<CardKind> kindsIn(DeckRole role)
{
    if (role == DeckRole::Other)
        return {};
    if (role == DeckRole::Merchant)
        return {CardKind::Equipment, CardKind::Item};
    return {CardKind::Event, CardKind::Trap, CardKind::Loot, CardKind::Item};
}

template <typename Visit>
void walkDeck(auto& deck, const Visit& visit)
{
    const ReferenceWalk<Visit> walk{
        visit, [&] { return Message::tr("the deck “%1”").arg(deck.name); }, {Holder::Kind::Deck, 0, deck.name}};
    for (auto& entry : deck.cards)
        walk.required(entry.card, ReferenceKind::Card, kindsIn(deck.role));
}

void walkCheck(SavedCheck& check, const EditReference& visit)
{
    const ReferenceWalk<EditReference> walk{visit, [&] { return Message::tr("the saved check “%1”").arg(check.name); }};
    for (Expectation& expectation : check.expectations)
        walk.optional(expectation.card, ReferenceKind::Card);
    for (RecordedSeat& seat : check.game.seats) {
        walk.optional(seat.pick.hero, ReferenceKind::Card);
        for (std::string& card : seat.pick.loadout ? std::span(*seat.pick.loadout) : std::span<std::string>{})
            walk.optional(card, ReferenceKind::Card);
    }
    for (RecordedRound& round : check.game.rounds) {
        for (RecordedAction& action : round.actions)
            walk.optional(action.card, ReferenceKind::Card);
    }
}

} // namespace

std::vector<AnyKind> Reference::kindsUnder(Rules rules) const
{
    std::vector<AnyKind> own = piece ? rules->kindsOn(*piece) : rules->kinds();
    std::erase_if(own, [&](AnyKind each) { return each.own == nullptr || (!piece && each.own->id != ownKind); });
    return own.empty() ? std::vector<AnyKind>(cardKinds.begin(), cardKinds.end()) : own;
}

bool Reference::suits(const Card& card, Rules rules) const
{
    // A layout may yet get the rules that its cards are for.
    if (card.ownKind != nullptr && !rules->isPlayable())
        return true;
    const std::vector<AnyKind> kinds = kindsUnder(rules);
    return kinds.empty() || std::ranges::count(kinds, card.exactKind()) > 0;
}

void forEachReference(const ScenarioBody& body, const ReadReference& visit)
{
    walkBody(body, visit);
}

void forEachReference(const Card& card, const ReadReference& visit)
{
    walkCard(card, visit);
}

void forEachReference(const Deck& deck, const ReadReference& visit)
{
    walkDeck(deck, visit);
}

void forEachReference(const TileType& type, const ReadReference& visit)
{
    walkTileType(type, 0, visit);
}

void forEachReference(const Scenario& scenario, const ReadReference& visit)
{
    walkBody(scenario, visit);
    for (const Card& card : scenario.cards)
        walkCard(card, visit);
    for (const Deck& deck : scenario.decks)
        walkDeck(deck, visit);
}

void editReferences(ScenarioBody& body, const EditReference& visit)
{
    walkBody(body, visit);
    for (SavedCheck& check : body.checks)
        walkCheck(check, visit);
}

void editReferences(Card& card, const EditReference& visit)
{
    walkCard(card, visit);
}

void editReferences(Deck& deck, const EditReference& visit)
{
    walkDeck(deck, visit);
}

void editReferences(TileType& type, const EditReference& visit)
{
    walkTileType(type, 0, visit);
}

void editReferences(Scenario& scenario, const EditReference& visit)
{
    editReferences(static_cast<ScenarioBody&>(scenario), visit);
    for (Card& card : scenario.cards)
        walkCard(card, visit);
    for (Deck& deck : scenario.decks)
        walkDeck(deck, visit);
}

Message describe(const Ability& ability, int position)
{
    return ability.name.empty() ? Message::tr("ability %1").arg(position + 1)
                                : Message::tr("the ability “%1”").arg(ability.name);
}

Message describe(const Piece& piece)
{
    const std::string at = cellText(piece.at);
    switch (piece.kind) {
    case PieceKind::Start: return Message::tr("the start at %1").arg(at);
    case PieceKind::Breeder: return Message::tr("the breeder at %1").arg(at);
    case PieceKind::Synthesizer: return Message::tr("the synthesizer at %1").arg(at);
    case PieceKind::Spawn: return Message::tr("the spawn point at %1").arg(at);
    case PieceKind::Unit: return Message::tr("the unit at %1").arg(at);
    }
    return {};
}

} // namespace hexwright
