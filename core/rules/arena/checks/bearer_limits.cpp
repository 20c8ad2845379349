#include "rules/arena/checks/bearer_limits.h"

#include <set>

namespace hexwright::arena {
namespace {

using CardIds = std::set<std::string_view>;

/// Which card brings which other into play, on its own side.
using Descent = std::multimap<std::string_view, std::string_view>;

void addDescendants(CardIds& cards, const Descent& descent)
{
    for (std::vector open(cards.begin(), cards.end()); !open.empty();) {
        const auto [first, last] = descent.equal_range(open.back());
        open.pop_back();
        for (const auto& [parent, child] : std::ranges::subrange(first, last)) {
            if (cards.insert(child).second)
                open.push_back(child);
        }
    }
}

/// The parts that each card can have in a game.
class Roles {
public:
    Roles(const Scenario& scenario, std::span<const Site> sites)
    {
        for (const Piece& piece : scenario.pieces)
            notePiece(piece);
        for (const Wave& wave : scenario.waves)
            note(wave.card, {&wild, &arriving});
        for (const Card& card : scenario.cards)
            noteCard(card);
        for (const Site& site : sites) {
            for (const Effect& effect : site.effects)
                noteEffect(site, effect);
        }
        seated.insert(heroes.begin(), heroes.end());
        if (scenario.options.contains("recovery"))
            arriving.insert(heroes.begin(), heroes.end());
        addDescendants(wild, m_descent);
        if (m_changesSides)
            seated.insert(wild.begin(), wild.end());
        addDescendants(seated, m_descent);
    }

    CardIds heroes;
    CardIds seated;
    CardIds wild;
    CardIds placed;
    CardIds arriving;

private:
    static void note(std::string_view card, std::initializer_list<CardIds*> roles)
    {
        for (CardIds* role : roles)
            role->insert(card);
    }

    void notePiece(const Piece& piece)
    {
        m_sellsDrones = m_sellsDrones || piece.kind == PieceKind::Synthesizer;
        if (piece.kind == PieceKind::Start)
            note(piece.card, {&placed, &heroes});
        else
            note(piece.card, {&placed, piece.seat == wildSeat ? &wild : &seated});
        for (const std::string& hero : piece.heroes)
            note(hero, {&placed, &heroes});
    }

    void noteCard(const Card& card)
    {
        if (card.kind == CardKind::Hero)
            heroes.insert(card.id);
        if (card.kind == CardKind::Drone && m_sellsDrones)
            note(card.id, {&seated, &arriving});
        // A hero can order at a breeder, and so take it over.
        if (card.kind == CardKind::Breeder) {
            seated.insert(card.id);
            note(card.spawns, {&seated, &wild, &arriving});
        }
        arriving.insert(card.evolvesTo);
        m_descent.emplace(card.id, card.evolvesTo);
    }

    void noteEffect(const Site& site, const Effect& effect)
    {
        const bool ofFigure = site.card != nullptr && isFigure(site.card->kind);
        m_changesSides = m_changesSides || effect.kind == EffectKind::Control;
        if (effect.kind == EffectKind::Spawn || effect.kind == EffectKind::Breeder) {
            note(effect.card, {&wild, &arriving});
        } else if (effect.kind == EffectKind::Summon) {
            arriving.insert(effect.card);
            if (ofFigure)
                m_descent.emplace(site.card->id, effect.card);
            else
                seated.insert(effect.card);
        } else if (effect.kind == EffectKind::Transform && ofFigure && fallsOn(effect, Party::Self)) {
            m_descent.emplace(site.card->id, effect.card);
        } else if (effect.kind == EffectKind::Transform) {
            seated.insert(effect.card);
        }
    }

    Descent m_descent;
    bool m_sellsDrones = false;
    bool m_changesSides = false;
};

/// The AP that bonuses can add, each counted once unless it piles up for good.
struct ExtraAp {
    std::map<const Card*, std::int64_t> ofCard;
    std::int64_t ofHeroes = 0;
    std::int64_t ofAnybody = 0;
};

int mostApGivenBy(const Site& site, const Effect& effect)
{
    if (effect.kind != EffectKind::Bonus || effect.stat != Stat::Ap)
        return 0;
    int most = BearerLimits::anyAp;
    if (const auto* number = std::get_if<int>(&effect.amount))
        most = *number;
    else if (const auto* roll = std::get_if<Roll>(&effect.amount))
        most = std::max(roll->least, roll->most);
    const bool comesOnce = site.isOf(CardKind::Item) || site.firesOn({Occasion::Always}) ||
                           (site.ability != nullptr && site.ability->uses == 1);
    return most > 0 && effect.rounds == 0 && !comesOnce ? BearerLimits::anyAp : std::max(most, 0);
}

ExtraAp extraApIn(const Scenario& scenario, std::span<const Site> sites)
{
    ExtraAp extra;
    for (const Card& card : scenario.cards) {
        extra.ofHeroes += card.kind == CardKind::Equipment ? std::max(card.ap, 0) : 0;
        for (const Temper& temper : card.tempers)
            extra.ofCard[&card] += std::max(temper.ap, 0);
    }
    for (const Site& site : sites) {
        std::int64_t* ofSelf = &extra.ofAnybody;
        if (site.card != nullptr && isFigure(site.card->kind))
            ofSelf = &extra.ofCard[site.card];
        else if (site.isOf(CardKind::Equipment) || site.isOf(CardKind::Item))
            ofSelf = &extra.ofHeroes;
        for (const Effect& effect : site.effects)
            (fallsOn(effect, Party::Self) ? *ofSelf : extra.ofAnybody) += mostApGivenBy(site, effect);
    }
    return extra;
}

void widen(std::optional<BearerLimits>& all, const BearerLimits& one)
{
    const BearerLimits was = all.value_or(one);
    all = {std::max(was.mostAp, one.mostAp), was.isUnit || one.isUnit, was.attacks || one.attacks,
           was.swarms || one.swarms,         was.hasRad || one.hasRad, was.arrives || one.arrives};
}

} // namespace

Bearers::Bearers(const Scenario& scenario, std::span<const Site> sites) : m_firstCard(scenario.cards.data())
{
    const Roles roles(scenario, sites);
    ExtraAp extra = extraApIn(scenario, sites);
    const bool hasWeapon = std::ranges::any_of(
        scenario.cards, [](const Card& card) { return card.kind == CardKind::Equipment && card.maxDamage > 0; });
    for (const Card& card : scenario.cards) {
        std::optional<BearerLimits>& own = m_ofCards.emplace_back();
        if (!isFigure(card.kind) && card.kind != CardKind::Breeder)
            continue;
        const bool isHero = roles.heroes.contains(card.id);
        const std::int64_t ap = card.ap + extra.ofCard[&card] + extra.ofAnybody + (isHero ? extra.ofHeroes : 0);
        own = {.mostAp = static_cast<int>(std::clamp<std::int64_t>(ap, 0, BearerLimits::anyAp)),
               .isUnit = isFigure(card.kind),
               .attacks = card.maxDamage > 0 || (isHero && hasWeapon),
               .swarms = card.kind == CardKind::Critter && card.swarm,
               .hasRad = roles.seated.contains(card.id) || !roles.wild.contains(card.id),
               .arrives = roles.arriving.contains(card.id) || !roles.placed.contains(card.id)};
        widen(m_ofAnybody, *own);
        if (isHero)
            widen(m_ofHeroes, *own);
    }
}

BearerLimits Bearers::of(const Site& site) const
{
    if (site.isOf(CardKind::Equipment) || site.isOf(CardKind::Item))
        return m_ofHeroes.value_or(BearerLimits());
    const BearerLimits anybody = m_ofAnybody.value_or(BearerLimits());
    return site.card == nullptr ? anybody : m_ofCards[site.card - m_firstCard].value_or(anybody);
}

} // namespace hexwright::arena
