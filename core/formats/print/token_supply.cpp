#include "formats/print/token_supply.h"

#include <set>

namespace hexwright {
namespace {

constexpr int wildSpares = 6;
constexpr int sparesOfASeat = 2;
constexpr int eggTokens = 6;
constexpr int radTokens = 10;
constexpr std::int64_t mostOfAToken = 30;

class TokenSupply {
public:
    explicit TokenSupply(const Scenario& scenario)
        : m_scenario(scenario), m_index(indexById(scenario.cards)), m_stages(evolutionStages(scenario.cards))
    {
        for (const Piece& piece : scenario.pieces)
            addPiece(piece);
        for (const Wave& wave : scenario.waves)
            addFigure(wave.card, wildSeat, std::int64_t{wave.count} * (wave.every > 0 ? 2 : 1));
        for (const Card& card : scenario.cards)
            addEffects(card.effects);
        for (const Trigger& trigger : scenario.triggers)
            addEffects(trigger.effects);
        if (scenario.rules == Rules::Arena)
            addSpares();
    }

    [[nodiscard]] std::vector<TokenSort> sorts(Notices& notices) const
    {
        std::vector<TokenSort> all;
        for (const auto& [sort, copies] : m_copies) {
            const auto& [kind, seat, id] = sort;
            Token front{.kind = kind, .seat = seat, .card = id, .label = id};
            if (const Card* card = cardCalled(id)) {
                front.label = card->title();
                front.picture = card->picture;
                front.stage = m_stages[m_index.at(id)];
            }
            Token back = front;
            back.flipped = isSpawner(kind) || kind == TokenKind::Egg;
            back.downed = kind == TokenKind::Hero;
            if (kind == TokenKind::Rad)
                back.count = 5;
            if (copies > mostOfAToken) {
                notices.push_back({Message::tr("only %1 of the %2 tokens of “%3” are printed")
                                       .arg(mostOfAToken)
                                       .arg(copies)
                                       .arg(front.label)});
            }
            all.push_back({front, back, static_cast<int>(std::clamp<std::int64_t>(copies, 0, mostOfAToken))});
        }
        return all;
    }

private:
    using Sort = std::tuple<TokenKind, int, std::string>; ///< with the seat and the card

    [[nodiscard]] const Card* cardCalled(const std::string& id) const
    {
        const auto found = m_index.find(id);
        return found == m_index.end() ? nullptr : &m_scenario.cards[found->second];
    }

    void addFigure(const std::string& id, int seat, std::int64_t copies)
    {
        if (const Card* card = cardCalled(id))
            m_copies[{tokenKindOf(card->kind), seat, id}] += copies;
    }

    void addPiece(const Piece& piece)
    {
        if (piece.kind == PieceKind::Start) {
            m_seats.insert(piece.seat);
            for (const std::string& hero : heroesOf(piece))
                addFigure(hero, piece.seat, 1);
        } else if (piece.kind == PieceKind::Unit) {
            addFigure(piece.card, piece.seat, piece.count);
        } else if (piece.kind == PieceKind::Breeder) {
            ++m_copies[{TokenKind::Breeder, wildSeat, piece.card}];
        } else if (piece.kind == PieceKind::Synthesizer) {
            ++m_copies[{TokenKind::Synthesizer, wildSeat, {}}];
        }
    }

    void addEffects(const std::vector<Effect>& effects)
    {
        for (const Effect& effect : effects) {
            if (effect.kind == EffectKind::Spawn)
                addFigure(effect.card, wildSeat, effect.count.value_or(1));
            else if (effect.kind == EffectKind::Breeder)
                ++m_copies[{TokenKind::Breeder, wildSeat, effect.card}];
        }
    }

    /// Of a figure and of all that it evolves into, unless it has its spares already.
    void addSparesOf(const Card* card, int seat)
    {
        for (; card != nullptr && m_spared.emplace(card, seat).second; card = cardCalled(card->evolvesTo)) {
            addFigure(card->id, seat, seat == wildSeat ? wildSpares : sparesOfASeat);
            if (cardCalled(card->evolvesTo) != nullptr)
                m_copies[{TokenKind::Egg, wildSeat, {}}] = eggTokens;
        }
    }

    void addSpares()
    {
        std::vector<const Card*> forSale;
        for (const auto& [sort, copies] : std::map(m_copies)) {
            const auto& [kind, seat, id] = sort;
            const Card* card = cardCalled(id);
            if (kind == TokenKind::Breeder && card != nullptr) {
                forSale.push_back(cardCalled(card->spawns));
                addSparesOf(forSale.back(), wildSeat);
            } else if (card != nullptr && cardCalled(card->evolvesTo) != nullptr) {
                addSparesOf(cardCalled(card->evolvesTo), seat);
                m_copies[{TokenKind::Egg, wildSeat, {}}] = eggTokens;
            }
        }
        for (const Card& card : m_scenario.cards) {
            if (card.kind == CardKind::Drone && m_copies.contains({TokenKind::Synthesizer, wildSeat, {}}))
                forSale.push_back(&card);
        }
        for (const int seat : m_seats) {
            for (const Card* card : forSale)
                addSparesOf(card, seat);
            m_copies[{TokenKind::Rad, wildSeat, {}}] = radTokens;
        }
    }

    const Scenario& m_scenario;
    std::map<std::string_view, int> m_index;
    std::vector<int> m_stages;
    std::set<int> m_seats;
    std::set<std::pair<const Card*, int>> m_spared;
    std::map<Sort, std::int64_t> m_copies;
};

/// The pieces that are set up, and enough stones or markers for the longest game.
void addBoardTokens(std::vector<TokenSort>& sorts, const Scenario& scenario)
{
    std::map<std::pair<TokenKind, int>, int> pieces;
    int free = 0;
    scenario.tiles.forEach([&](Cell cell, Tile /*tile*/) { free += scenario.hasGround(cell) ? 1 : 0; });
    for (const Token& token : viewOf(scenario).tokens) {
        if (!boardPieceTitle(token.kind).empty()) {
            // A stone is of its colour, which the seats can swap.
            ++pieces[{token.kind, scenario.rules == Rules::Circuit ? wildSeat : token.seat}];
            free = std::max(free - 1, 0);
        }
    }
    if (scenario.rules == Rules::Circuit) {
        pieces[{TokenKind::RedStone, wildSeat}] += (free + 1) / 2;
        pieces[{TokenKind::BlueStone, wildSeat}] += free / 2;
    }
    for (const auto& [sort, copies] : pieces) {
        const Token token{.kind = sort.first, .seat = sort.second};
        sorts.push_back({token, token, copies});
    }
    if (scenario.rules == Rules::Barrage || scenario.rules == Rules::Cache)
        sorts.push_back({.front = Token(),
                         .back = Token(),
                         .copies = free,
                         .marker = scenario.rules == Rules::Cache ? Message::tr("Taken") : Message::tr("Blocked")});
}

} // namespace

std::vector<TokenSort> tokenSupplyOf(const Scenario& scenario, Notices& notices)
{
    std::vector<TokenSort> sorts = TokenSupply(scenario).sorts(notices);
    addBoardTokens(sorts, scenario);
    return sorts;
}

} // namespace hexwright
