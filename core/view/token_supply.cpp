#include "view/token_supply.h"

#include "model/effect_kinds.h"
#include "model/game_type.h"
#include "model/waves.h"

namespace hexwright {
namespace {

/// Each of `portraits` takes the place of one of the copies.
void addWithPortraits(std::vector<TokenSort>& all, TokenSort usual, std::span<const Picture> portraits)
{
    const std::size_t first = all.size();
    for (const Picture& picture : portraits.first(std::min<std::size_t>(portraits.size(), usual.copies))) {
        --usual.copies;
        const auto same = std::find_if(all.begin() + static_cast<std::ptrdiff_t>(first), all.end(),
                                       [&](const TokenSort& sort) { return sort.front.picture == picture; });
        TokenSort& own = same != all.end() ? *same : all.emplace_back(TokenSort{usual.front, usual.back});
        own.front.picture = own.back.picture = picture;
        ++own.copies;
    }
    if (usual.copies > 0 || all.size() == first)
        all.push_back(std::move(usual));
}

/// Of one that repeats, the last two arrivals may stand on the board together.
std::int64_t figuresFor(const Wave& wave, const Scenario& scenario)
{
    if (!repeats(wave))
        return wave.count;
    int rounds = limits::number;
    if (const OptionSpec* limit = findParameter(scenario.rules->options, "roundLimit")) {
        try {
            rounds = limit->numberIn(scenario.options);
        } catch (const Error&) { // A check reports it, and the sheet prints all the same.
            rounds = limit->numberIn({});
        }
    }
    const int last = std::max(lastRoundOf(wave, rounds), wave.round + wave.every);
    return wave.countIn(last) + wave.countIn(last - wave.every);
}

} // namespace

TokenSupply::TokenSupply(const Scenario& scenario) : m_scenario(scenario), m_index(indexById(scenario.cards))
{
    for (const Piece& piece : scenario.pieces)
        addPiece(piece);
    for (const Token& token : viewOf(scenario).tokens) {
        const bool isPlain = !boardPieceTitle(token).empty();
        const Sort sort{token.kind, isSpawner(token.kind) ? wildSeat : token.seat,
                        isPlain || token.kind == TokenKind::Synthesizer ? std::string(token.emblem) : token.card};
        if (isPlain)
            ++copies[sort];
        if (isPlain && token.kind == TokenKind::Figure)
            m_plainFigures[sort] = {
                .kind = token.kind, .seat = token.seat, .emblem = token.emblem, .title = token.title};
        if (token.id < std::ssize(scenario.pieces) && !scenario.pieces[token.id].picture.empty())
            m_portraits[sort].insert(m_portraits[sort].end(), std::clamp(token.count, 0, 3), token.picture);
    }
    for (const Wave& wave : scenario.waves)
        addFigure(wave.card, wildSeat, figuresFor(wave, scenario));
    for (const HeldEffect& held : effectsIn(scenario))
        addEffect(held.effect);
    if (scenario.rules->addTokens != nullptr)
        scenario.rules->addTokens(*this, scenario);
}

std::vector<TokenSort> TokenSupply::sorts(Notices& notices) const
{
    constexpr std::int64_t mostOfAFigure = 30;
    const std::vector<int> stages = evolutionStages(m_scenario.cards);
    std::vector<TokenSort> all;
    for (const auto& [sort, wanted] : copies) {
        const auto& [kind, seat, id] = sort;
        Token front{.kind = kind, .seat = seat, .card = id, .label = id};
        const Card* card = cardCalled(id);
        if (const auto plain = m_plainFigures.find(sort); plain != m_plainFigures.end()) {
            front = plain->second;
        } else if (card != nullptr && kind == TokenKind::Figure) {
            front = figureOf(*card, seat);
        } else if (card != nullptr) {
            front.label = card->title();
            front.picture = card->picture;
            front.stage = stages[m_index.at(id)];
        }
        Token back = front;
        back.flipped = isSpawner(kind) || kind == TokenKind::Egg;
        back.downed = kind == TokenKind::Hero;
        if (kind == TokenKind::Rad)
            back.count = 5;
        const std::int64_t printed =
            boardPieceTitle(front).empty() ? std::clamp<std::int64_t>(wanted, 0, mostOfAFigure) : wanted;
        if (printed < wanted) {
            notices.push_back({Message::tr("only %1 of the %2 tokens of “%3” are printed")
                                   .arg(printed)
                                   .arg(wanted)
                                   .arg(front.label)});
        }
        const auto portraits = m_portraits.find(sort);
        addWithPortraits(all, {front, back, static_cast<int>(printed)},
                         portraits == m_portraits.end() ? std::span<const Picture>() : portraits->second);
    }
    all.insert(all.end(), markers.begin(), markers.end());
    return all;
}

const Card* TokenSupply::cardCalled(const std::string& id) const
{
    const auto found = m_index.find(id);
    return found == m_index.end() ? nullptr : &m_scenario.cards[found->second];
}

void TokenSupply::addFigure(const std::string& id, int seat, std::int64_t count)
{
    if (const Card* card = cardCalled(id))
        copies[{card->ownKind == nullptr ? tokenKindOf(card->kind) : TokenKind::Figure, seat, id}] += count;
}

void TokenSupply::addPiece(const Piece& piece)
{
    if (piece.kind == PieceKind::Start) {
        for (const std::string& hero : heroesOf(piece))
            addFigure(hero, piece.seat, 1);
    } else if (piece.kind == PieceKind::Unit) {
        addFigure(piece.card, piece.seat, piece.count);
    } else if (piece.kind == PieceKind::Breeder) {
        ++copies[{TokenKind::Breeder, wildSeat, piece.card}];
    } else if (piece.kind == PieceKind::Synthesizer) {
        ++copies[{TokenKind::Synthesizer, wildSeat, {}}];
    }
}

void TokenSupply::addEffect(const Effect& effect)
{
    // A card that is optional only picks among those that are there.
    const Parameter<Effect>* card = findParameter(specOf(effect.kind).parameters, "card");
    if (card == nullptr || !card->names || card->presence != Presence::Required)
        return;
    // Without a spawn point it is not wild, but of whichever seat the rules say.
    if (!takes(effect.kind, "point"))
        return;
    if (isFigure(card->names->offered.front()))
        addFigure(effect.card, wildSeat, effect.count.value_or(1));
    else if (card->names->offered.front() == CardKind::Breeder)
        ++copies[{TokenKind::Breeder, wildSeat, effect.card}];
}

} // namespace hexwright
