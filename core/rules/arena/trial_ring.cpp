#include "rules/arena/trial_ring.h"

#include "edit/names.h"
#include "grid/hex.h"
#include "links/needs.h"
#include "model/parameter_walk.h"

#include <set>

namespace hexwright::arena {
namespace {

constexpr int ringRadius = 4;
constexpr Cell ringCentre{0, 0};
/// Next to the centre, with one free hex behind it and then another dummy, so that it can be thrown and can collide.
constexpr Cell nearDummy{1, -1};
constexpr Cell besideCentre{-1, 0};
/// For the units that the subject's sets ask for.
constexpr std::array<Cell, 6> guestHexes{{{2, 0}, {-2, 1}, {1, 1}, {-1, -1}, {-2, 2}, {2, -3}}};

Ability toolNamed(std::string name, Effect effect, Aiming aim = Aiming::Hex)
{
    effect.to = Party::Other;
    return {.name = std::move(name), .effects = {std::move(effect)}, .ap = 1, .aim = aim, .range = 2 * ringRadius};
}

class RingMaker {
public:
    RingMaker(const Scenario& source, const TrialSubject& subject) : m_source(source), m_subject(subject) {}

    Scenario make()
    {
        takeNeeds();
        layGround();
        placeSeat();
        placeDummies();
        placeGuests();
        layNamedPlaces();
        m_ring.options = {{"initiative", std::string("fixed")}, {"tieOrder", std::string("listed")},
                          {"recovery", std::string("respawn")}, {"heroLives", std::int64_t{99}},
                          {"commandPoints", std::int64_t{20}},  {"buildSeconds", std::int64_t{0}}};
        return std::move(m_ring);
    }

private:
    [[nodiscard]] std::string words(const Message& message) const { return m_subject.translate(message); }
    [[nodiscard]] bool isOfKind(CardKind kind) const { return m_card.kind == kind; }
    [[nodiscard]] bool isCommanded() const { return isOfKind(CardKind::Drone) || isOfKind(CardKind::Critter); }

    /// Calls visit(part) for each part of that type in the subject's abilities.
    template <typename Part>
    void forEachOwn(const auto& visit) const
    {
        forEachPart(m_abilities, [&]<typename Thing>(const Thing& part) {
            if constexpr (std::is_same_v<Thing, Part>)
                visit(part);
        });
    }

    void takeNeeds()
    {
        const bool isCard = !m_subject.card.empty();
        const std::string& id = isCard ? m_subject.card : m_subject.tileType;
        const Stock stock{m_source.cards, m_source.decks, m_source.tileTypes};
        std::vector<NamedThing> wanted{{isCard ? ReferenceKind::Card : ReferenceKind::TileType, id}};
        const Needs first = needsFrom(stock, wanted);
        if (isCard ? first.cards.empty() : first.tileTypes.empty())
            throw Error(Message::tr("there is no “%1” to try").arg(id));
        if (isCard)
            m_card = first.cards.front();
        m_abilities = isCard ? first.cards.front().abilities : first.tileTypes.front().abilities;
        forEachOwn<UnitSet>([&](const UnitSet& set) {
            if (const Card* guest = guestFor(set))
                wanted.emplace_back(ReferenceKind::Card, guest->id);
        });

        Needs needs = needsFrom(stock, wanted);
        m_ring.cards = std::move(needs.cards);
        m_ring.decks = std::move(needs.decks);
        m_ring.tileTypes = std::move(needs.tileTypes);
        // Only abilities draw here.
        for (Deck& deck : m_ring.decks)
            deck.role = DeckRole::Other;
        m_ring.rules = m_source.rules;
        m_ring.name = words(Message::tr("Trial of %1").arg(isCard ? first.cards.front().title() : titleOfTileType()));
    }

    [[nodiscard]] std::string titleOfTileType() const
    {
        return words(tileTypeTitle(m_ring.tileTypes, firstCustomType));
    }

    /// A figure that the set asks for by its card or its genus, or null.
    [[nodiscard]] const Card* guestFor(const UnitSet& set) const
    {
        const auto found = std::ranges::find_if(m_source.cards, [&](const Card& card) {
            return isFigure(card.kind) &&
                   (set.card.empty() ? !set.genus.empty() && card.genus == set.genus : card.id == set.card);
        });
        return found == m_source.cards.end() ? nullptr : &*found;
    }

    void layGround()
    {
        for (const Cell cell : hexagon(ringCentre, ringRadius))
            m_ring.tiles.set(cell, plainTile);
        m_ring.tiles.set({0, 2}, {typeIndexOf(Terrain::Wall)});
        if (!m_subject.card.empty())
            return;
        // Beside the tester, on the sparring dummy's way and, if it can be stood on, under a dummy.
        for (const Cell cell : {besideCentre, Cell{-2, 0}, Cell{0, -2}})
            m_ring.tiles.set(cell, {firstCustomType});
        if (!behaviourOf(m_ring.tileTypes, firstCustomType).blocksWalking)
            m_ring.tiles.set(nearDummy, {firstCustomType});
    }

    /// Returns its id, which it changes if that is taken.
    std::string addCard(Card card, const Message& name)
    {
        NameSet taken;
        for (const Card& other : m_ring.cards)
            taken.insert(other.id);
        card.id = freeName(taken, card.id, "-");
        card.name = words(name);
        return m_ring.cards.emplace_back(std::move(card)).id;
    }

    void placeUnit(const std::string& card, Cell at, int seat = wildSeat)
    {
        m_ring.pieces.push_back({.kind = PieceKind::Unit, .at = at, .card = card, .seat = seat});
    }

    [[nodiscard]] std::vector<Ability> statusTools() const
    {
        std::vector<Ability> tools;
        for (const Card& card : m_ring.cards) {
            if (card.kind == CardKind::Status)
                tools.push_back(toolNamed(words(Message::tr("Give %1").arg(card.title())),
                                          {.kind = EffectKind::Status, .rounds = 3, .card = card.id}));
        }
        if (!tools.empty())
            tools.push_back(toolNamed(words(Message::tr("Cure")), {.kind = EffectKind::Cure}));
        return tools;
    }

    [[nodiscard]] std::vector<Ability> partnerTools() const
    {
        std::vector<Ability> tools{toolNamed(words(Message::tr("Wound")), {.kind = EffectKind::Damage, .amount = 3}),
                                   toolNamed(words(Message::tr("Finish off")), {.kind = EffectKind::Kill})};
        if (isCommanded())
            tools.push_back(toolNamed(words(Message::tr("Summon %1").arg(m_card.title())),
                                      {.kind = EffectKind::Summon, .card = m_subject.card, .count = 1}, Aiming::Free));
        std::ranges::move(statusTools(), std::back_inserter(tools));
        return tools;
    }

    [[nodiscard]] int radToSpend() const
    {
        constexpr std::int64_t least = 50;
        constexpr std::int64_t uses = 10;
        std::int64_t rad = least;
        for (const HeldAbility& held : abilitiesIn(m_ring))
            rad = std::max(rad, uses * held.ability.rad);
        for (const Card& card : m_ring.cards)
            rad = std::max(rad, uses * card.cost);
        return static_cast<int>(std::min<std::int64_t>(rad, limits::number));
    }

    void placeSeat()
    {
        Piece start{.kind = PieceKind::Start, .at = ringCentre, .card = m_subject.card, .seat = 1, .rad = radToSpend()};
        Card tester{.id = "tester", .kind = CardKind::Hero, .hp = 20, .ap = 6, .minDamage = 2, .maxDamage = 2};
        if (isCommanded()) {
            // Without AP its turn ends by itself, and the subject's comes at once.
            tester.ap = 0;
            start.at = {-ringRadius, 2};
        } else if (isOfKind(CardKind::Status)) {
            tester.abilities = statusTools();
        } else if (isOfKind(CardKind::Equipment) || isOfKind(CardKind::Item)) {
            start.loadout.assign(isOfKind(CardKind::Item) ? 3 : 1, m_subject.card);
        }
        if (!isOfKind(CardKind::Hero))
            start.card = addCard(std::move(tester), Message::tr("Tester"));
        m_ring.pieces.push_back(std::move(start));
        if (isCommanded())
            placeUnit(m_subject.card, ringCentre, 1);
        if (isOfKind(CardKind::Critter) && m_card.swarm)
            placeUnit(m_subject.card, besideCentre, 1);
        if (isOfKind(CardKind::Breeder))
            m_ring.pieces.push_back({.kind = PieceKind::Breeder, .at = {-3, 0}, .card = m_subject.card});

        const std::string partner = addCard({.id = "partner",
                                             .kind = CardKind::Drone,
                                             .cost = 4,
                                             .hp = 12,
                                             .ap = 6,
                                             .minDamage = 2,
                                             .maxDamage = 2,
                                             .abilities = partnerTools()},
                                            Message::tr("Partner"));
        placeUnit(partner, {-1, 1}, 1);
        // So that there is something to heal.
        m_ring.triggers.push_back(
            {.number = 1,
             .effects = {Effect{.kind = EffectKind::Damage, .amount = 6, .to = UnitSet{.card = partner}}}});
    }

    void placeDummies()
    {
        // Each evolves into the one before, which gives them three looks.
        Card dummy{.id = "dummy", .kind = CardKind::Critter, .hp = 20, .bounty = 1};
        Card sparring = dummy;
        sparring.ap = 3;
        sparring.minDamage = sparring.maxDamage = 2;
        Card armoured = dummy;
        armoured.armour = 2;
        armoured.evolvesTo = addCard(sparring, Message::tr("Sparring dummy"));
        dummy.evolvesTo = addCard(armoured, Message::tr("Armoured dummy"));
        const std::string plain = addCard(dummy, Message::tr("Dummy"));
        dummy.hp = 1;

        placeUnit(plain, nearDummy);
        placeUnit(plain, {0, 3});
        placeUnit(dummy.evolvesTo, {3, -3});
        placeUnit(addCard(dummy, Message::tr("Frail dummy")), {1, 0});
        placeUnit(armoured.evolvesTo, {0, -3});
        // To see what it does when the rules move it.
        if (isOfKind(CardKind::Critter))
            placeUnit(m_subject.card, {ringRadius, 0});
    }

    void placeGuests()
    {
        std::set<std::pair<std::string, int>> placed;
        forEachOwn<UnitSet>([&](const UnitSet& set) {
            const Card* guest = guestFor(set);
            const int seat = set.side == Allegiance::Enemies ? wildSeat : 1;
            if (guest != nullptr && placed.size() < guestHexes.size() && placed.emplace(guest->id, seat).second)
                placeUnit(guest->id, guestHexes.at(placed.size() - 1), seat);
        });
        bool lowersPrices = false;
        forEachOwn<Effect>([&](const Effect& effect) {
            lowersPrices = lowersPrices || (effect.kind == EffectKind::Bonus && effect.stat == Stat::Cost);
        });
        if (lowersPrices)
            m_ring.pieces.push_back({.kind = PieceKind::Synthesizer, .at = {0, 1}});
    }

    /// Areas, spawn points, lanes and fixed hexes belong to another map, and get places on this one.
    void layNamedPlaces()
    {
        const std::vector<NamedThing> named = thingsNamedBy(m_ring);
        int points = 0;
        for (const auto& [kind, name] : std::set(named.begin(), named.end())) {
            if (kind == ReferenceKind::Area)
                m_ring.areas.push_back({name, hexagon(hexDirections.at((m_ring.areas.size() + 1) % 6) * 2, 1)});
            else if (kind == ReferenceKind::SpawnPoint)
                m_ring.pieces.push_back({.at = {-1 - points++ % 3, ringRadius}, .name = name});
            else if (kind == ReferenceKind::Lane)
                m_ring.lanes.push_back({.name = name, .hexes = {{-3, 4}, {-3, 3}, {-3, 2}, {-3, 1}}});
        }
        const auto bringIn = []<typename Thing>(Thing& part) {
            if constexpr (std::is_same_v<Thing, Effect>) {
                if (part.at)
                    part.at = Cell{2, 1};
            }
        };
        for (Card& card : m_ring.cards) {
            forEachPart(card.abilities, bringIn);
            forEachPart(card.effects, bringIn);
        }
        for (TileType& type : m_ring.tileTypes)
            forEachPart(type.abilities, bringIn);
    }

    const Scenario& m_source;
    const TrialSubject& m_subject;
    Card m_card; ///< blank for a tile type, which is the ring's first
    std::vector<Ability> m_abilities;
    Scenario m_ring;
};

} // namespace

Scenario trialRing(const Scenario& source, const TrialSubject& subject)
{
    return RingMaker(source, subject).make();
}

} // namespace hexwright::arena
