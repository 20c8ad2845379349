#include "rules/arena/spare_tokens.h"

#include "links/effect_lists.h"
#include "model/ability_kinds.h"

#include <set>

namespace hexwright::arena {
namespace {

/// The figures that can come of others: by breeding, an order, evolving, a summons or a transformation.
class SpareFigures {
public:
    SpareFigures(TokenSupply& supply, const Scenario& scenario) : m_supply(supply), m_scenario(scenario)
    {
        for (const Piece& piece : scenario.piecesOf(PieceKind::Start))
            m_seats.insert(piece.seat);
    }

    void add()
    {
        for (const auto& [sort, copies] : m_supply.copies)
            m_waiting.emplace_back(m_supply.cardCalled(std::get<std::string>(sort)), std::get<int>(sort));
        for (const Card& card : m_scenario.cards) {
            if (card.kind == CardKind::Drone && m_supply.copies.contains({TokenKind::Synthesizer, wildSeat, {}}))
                bringForSeats(card.id);
            if (!isFigure(card.kind) && card.kind != CardKind::Breeder)
                followEffects(card, std::nullopt);
        }
        followEffects(m_scenario.triggers, std::nullopt);
        followEffects(m_scenario.tileTypes, std::nullopt);
        for (std::set<Figure> followed; !m_waiting.empty();) {
            for (const Figure& figure : std::exchange(m_waiting, {})) {
                if (figure.first != nullptr && followed.insert(figure).second)
                    follow(*figure.first, figure.second);
            }
        }
    }

private:
    using Figure = std::pair<const Card*, int>; ///< with its seat

    void bring(const std::string& id, int seat, int atOnce = 1)
    {
        constexpr int wildSpares = 6;
        constexpr int sparesOfASeat = 2;
        const Card* card = m_supply.cardCalled(id);
        if (card == nullptr)
            return;
        const bool isOneOfAKind = card->kind == CardKind::Hero || card->kind == CardKind::Breeder;
        const int wanted = std::max(atOnce, seat == wildSeat ? wildSpares : sparesOfASeat);
        int& spares = m_spares[{card, seat}];
        const int more = std::max(0, (isOneOfAKind ? atOnce : wanted) - spares);
        spares += more;
        if (card->kind == CardKind::Breeder)
            m_supply.copies[{TokenKind::Breeder, wildSeat, id}] += more;
        else
            m_supply.addFigure(id, seat, more);
        m_waiting.emplace_back(card, seat);
    }

    void bringForSeats(const std::string& id, int atOnce = 1)
    {
        for (const int seat : m_seats)
            bring(id, seat, atOnce);
    }

    void follow(const Card& card, int seat)
    {
        constexpr int eggTokens = 6;
        followEffects(card, seat);
        if (card.kind == CardKind::Breeder) {
            bring(card.spawns, wildSeat);
            bringForSeats(card.spawns);
        } else if (m_supply.cardCalled(card.evolvesTo) != nullptr) {
            m_supply.copies[{TokenKind::Egg, wildSeat, {}}] = eggTokens;
            bring(card.evolvesTo, seat);
        }
    }

    /// Without a `seat`, anyone may come to bear them.
    void followEffects(const auto& holder, std::optional<int> seat)
    {
        forEachEffectList(holder, [&](const std::vector<Effect>& effects) {
            for (const Effect& effect : effects)
                followEffect(effect, seat);
        });
    }

    void followEffect(const Effect& effect, std::optional<int> seat)
    {
        if (effect.kind != EffectKind::Summon && effect.kind != EffectKind::Transform)
            return;
        const int atOnce = effect.count.value_or(1);
        const bool isBearers = seat && (effect.kind == EffectKind::Summon || effect.to == Recipients(Party::Self));
        bring(effect.card, isBearers ? *seat : wildSeat, atOnce);
        if (!isBearers)
            bringForSeats(effect.card, atOnce);
    }

    TokenSupply& m_supply;
    const Scenario& m_scenario;
    std::set<int> m_seats;
    std::vector<Figure> m_waiting;
    std::map<Figure, int> m_spares;
};

void addMarkersOfAbilities(TokenSupply& supply, const Scenario& scenario)
{
    constexpr int ofAMarker = 6;
    const auto add = [&](Message word, const Token& front, const Token& back) {
        supply.markers.push_back({front, back, ofAMarker, std::move(word)});
    };
    const auto showing = [](int value) { return Token{.counters = {CounterView{.value = value}}}; };
    for (const Card& card : scenario.cards) {
        if (card.kind == CardKind::Status) {
            const Token side{.statuses = {StatusView{.card = card.id, .label = card.title(), .picture = card.picture}}};
            add(Message::verbatim(card.title()), side, side);
        }
    }
    for (const std::string& counter : countersIn(scenario))
        add(Message::verbatim(counter), showing(1), showing(5));
    if (std::ranges::any_of(abilitiesIn(scenario), [](const HeldAbility& held) { return held.ability.cooldown > 0; }))
        add(Message::tr("Cooldown"), showing(1), showing(2));
    const std::vector<HeldEffect> effects = effectsIn(scenario);
    if (std::ranges::any_of(effects, [](const HeldEffect& held) { return held.effect.after > 0; }))
        add(Message::tr("Delay"), showing(1), showing(2));
    if (std::ranges::any_of(effects, [](const HeldEffect& held) { return held.effect.kind == EffectKind::Control; }))
        add(Message::tr("Controlled"), {}, {});
}

/// What a group must keep track of, and the figures do not show.
void addMarkersOfPlay(TokenSupply& supply, const Scenario& scenario)
{
    constexpr int mostOfATile = 12;
    const auto add = [&](Message word, int front, int back, int copies) {
        supply.markers.push_back(
            {Token{.label = std::to_string(front)}, Token{.label = std::to_string(back)}, copies, std::move(word)});
    };
    const auto seats = static_cast<int>(std::ranges::count(scenario.pieces, PieceKind::Start, &Piece::kind));
    if (seats > 0) {
        add(Message::tr("Wounds"), 1, 2, 6 + 2 * seats);
        add(Message::tr("Wounds"), 3, 5, 2 + 2 * seats);
    }
    if (seats > 0 && std::ranges::any_of(scenario.cards, [](const Card& card) { return card.hp > 10; }))
        add(Message::tr("Wounds"), 10, 20, 2 + seats);
    if (std::ranges::any_of(scenario.cards, [](const Card& card) { return !card.tempers.empty(); }))
        add(Message::tr("Anger"), 1, 3, 2 * seats);

    const auto worksOnce = [&](TileTypeIndex type) {
        const TileBehaviour tile = behaviourOf(scenario.tileTypes, type);
        return tile.drawsFrom || tile.givesRad;
    };
    int spent = 0;
    scenario.tiles.forEach([&](Cell /*cell*/, Tile tile) { spent += worksOnce(tile.type) ? 1 : 0; });
    std::map<TileTypeIndex, int> laid;
    for (const HeldEffect& held : effectsIn(scenario)) {
        if (held.effect.kind == EffectKind::Tile)
            laid[findTileType(scenario.tileTypes, held.effect.type).value_or(plainType)] += held.effect.at ? 1 : 6;
    }
    if (spent > 0)
        supply.markers.push_back({Token(), Token(), std::min(spent, 2 * mostOfATile), Message::tr("Spent")});
    for (const auto& [type, copies] : laid) {
        const Token side{.emblem = specOf(terrainOf(scenario.tileTypes, type)).icon};
        supply.markers.push_back({side, side, std::min(copies, mostOfATile), tileTypeTitle(scenario.tileTypes, type)});
    }
}

} // namespace

void addSpareTokens(TokenSupply& supply, const Scenario& scenario)
{
    constexpr int radTokens = 10;
    SpareFigures(supply, scenario).add();
    if (!scenario.piecesOf(PieceKind::Start).empty())
        supply.copies[{TokenKind::Rad, wildSeat, {}}] = radTokens;
    addMarkersOfPlay(supply, scenario);
    addMarkersOfAbilities(supply, scenario);
}

} // namespace hexwright::arena
