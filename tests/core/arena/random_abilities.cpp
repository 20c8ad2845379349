#include "random_abilities.h"

#include "model/parameter_walk.h"
#include "random_scenario.h"

namespace hexwright {
namespace {

/// Fills things by their declarations, so that a new key or kind is dealt without a change here.
class AbilityDealer {
public:
    explicit AbilityDealer(Random& random) : m_random(random) {}

    Ability ability(const std::string& name)
    {
        using enum Occasion;
        m_occasion = oneIn(3) ? oneOf<Occasion>({Use, Always}) : anyOf<Occasion>();
        Ability dealt{.on = *m_occasion};
        fill(dealt);
        dealt.name = name;
        if (dealt.on == Use) {
            dealt.watch.reset();
            dealt.aim = anyOf<Aiming>();
            dealt.range = dealt.aim == Aiming::Self ? 1 : dealt.range;
        }
        m_occasion.reset();
        return dealt;
    }

    Scenario scenario()
    {
        using enum CardKind;
        Scenario dealt = randomScenario(m_random);
        for (const char* id : {"venom", "ward", "daze"})
            dealt.cards.push_back({.id = id, .kind = Status});
        for (Card& card : dealt.cards) {
            if (card.kind == Critter && oneIn(2))
                card.genus = "crawler";
            if (!card.effects.empty() && oneIn(2))
                card.effects = effects();
            if (card.kind != Event && card.kind != Trap)
                card.abilities = abilities(card.id, card.kind == Status ? 1 : 0);
        }
        dealTileTypes(dealt);
        for (int left = m_random.below(3); left > 0; --left)
            dealt.triggers.push_back(trigger());
        return dealt;
    }

private:
    bool oneIn(int times) { return m_random.below(times) == 0; }
    [[nodiscard]] bool isAlways() const { return m_occasion == Occasion::Always; }

    template <typename Value>
    Value oneOf(const std::vector<Value>& values)
    {
        return values[m_random.below(static_cast<int>(values.size()))];
    }

    template <typename Enum>
    Enum anyOf()
    {
        return static_cast<Enum>(m_random.below(static_cast<int>(namesOf(Enum{}).size())));
    }

    std::vector<Ability> abilities(const std::string& holder, int least)
    {
        std::vector<Ability> list;
        for (int left = m_random.between(least, 3); left > 0; --left)
            list.push_back(ability(holder + " " + std::to_string(left)));
        return list;
    }

    void dealTileTypes(Scenario& dealt)
    {
        for (const char* id : {"lava", "grove"}) {
            TileType type{.id = id, .name = id, .behavesAs = oneIn(2) ? Terrain::Generic : anyOf<Terrain>()};
            if (oneIn(2))
                type.moveCost = m_random.between(1, 3);
            if (oneIn(2))
                type.blocksSight = oneIn(2);
            type.abilities = abilities(id, 0);
            for (Ability& each : type.abilities) {
                for (Effect& effect : each.effects)
                    effect.trait =
                        effect.kind == EffectKind::Trait && effect.trait == Trait::Flies ? Trait::Hidden : effect.trait;
            }
            for (int left = 12; left > 0; --left) {
                const Cell cell{m_random.between(-3, 3), m_random.between(-3, 3)};
                // Of like behaviour, so that no piece or lane comes to lie on a wall.
                if (dealt.tiles.at(cell).type == typeIndexOf(type.behavesAs))
                    dealt.tiles.set(cell,
                                    {.type = static_cast<TileTypeIndex>(firstCustomType + dealt.tileTypes.size())});
            }
            dealt.tileTypes.push_back(type);
        }
    }

    Trigger trigger()
    {
        Trigger dealt{.when = anyOf<TriggerKind>(), .effects = effects(), .repeat = oneIn(2)};
        fill(dealt);
        if (oneIn(3))
            dealt.conditions = conditions();
        return dealt;
    }

    EffectKind effectKind()
    {
        using enum EffectKind;
        if (isAlways())
            return oneIn(2) ? Bonus : Trait;
        if ((m_occasion == Occasion::Attack || m_occasion == Occasion::Defend || m_occasion == Occasion::Harm) &&
            oneIn(4))
            return oneIn(2) ? Cancel : Bonus;
        if (oneIn(4))
            return oneIn(2) ? Status : Damage;
        const auto kind = anyOf<EffectKind>();
        const bool endsTooMany = (kind == Win || kind == Lose) && !oneIn(8);
        return kind == Trait || kind == Cancel || endsTooMany ? Count : kind;
    }

    std::vector<Effect> effects()
    {
        std::vector<Effect> list;
        for (int left = m_random.between(1, 3); left > 0; --left) {
            Effect effect = newEffect(effectKind());
            fill(effect);
            if (effect.kind == EffectKind::Trait && effect.trait != Trait::Immune)
                effect.card.clear();
            if (effect.at)
                effect.to = Party::Self;
            if (isAlways() && effect.kind == EffectKind::Bonus && effect.stat == Stat::Hp)
                effect.stat = Stat::Armour;
            list.push_back(effect);
        }
        return list;
    }

    Reading reading()
    {
        Reading dealt{.of = anyOf<Quantity>()};
        if (dealt.of == Quantity::Units && m_depth >= 2)
            dealt.of = Quantity::Hp;
        fill(dealt);
        return dealt;
    }

    std::vector<Condition> conditions()
    {
        std::vector<Condition> list;
        for (int left = oneIn(4) ? 2 : 1; left > 0; --left) {
            Condition condition{.reading = reading()};
            const int bound = m_random.below(3);
            if (oneIn(2))
                condition.atLeast = bound;
            if (!condition.atLeast || oneIn(4))
                condition.atMost = bound + m_random.below(4);
            list.push_back(condition);
        }
        return list;
    }

    UnitSet set()
    {
        ++m_depth;
        UnitSet dealt;
        fill(dealt);
        if (oneIn(2))
            dealt.within = m_random.below(3);
        if (isAlways() && dealt.pick == Pick::Random)
            dealt.pick = Pick::Nearest;
        dealt.count = dealt.pick == Pick::All ? 1 : dealt.count;
        dealt.around = dealt.within ? dealt.around : Party::Self;
        dealt.centre = dealt.centre && dealt.within > 0;
        --m_depth;
        return dealt;
    }

    std::string nameFor(const Referent& referent)
    {
        using Names = std::vector<std::string>;
        switch (referent.kind) {
        case ReferenceKind::SpawnPoint: return "point";
        case ReferenceKind::Lane: return "lane";
        case ReferenceKind::Area: return "area";
        case ReferenceKind::Piece: return "boss";
        case ReferenceKind::TileType: return oneOf(Names{"lava", "grove", "wall", "trap", "generic"});
        case ReferenceKind::Deck: return oneOf(Names{"event", "trap"});
        case ReferenceKind::Counter: return oneOf(Names{"score", "charge"});
        case ReferenceKind::Card: break;
        }
        switch (oneOf(referent.offered)) {
        case CardKind::Hero: return oneOf(Names{"hero", "rival"});
        case CardKind::Drone: return "drone";
        case CardKind::Breeder: return "nest";
        case CardKind::Status: return oneOf(Names{"venom", "ward", "daze"});
        default: return oneOf(Names{"young", "grown", "old"});
        }
    }

    /// Most keys are left out, or hardly an ability would ever fire and find someone.
    template <typename Thing>
    void fill(Thing& thing)
    {
        static const std::vector<std::string_view> usual{"amount", "to", "set", "range", "whose"};
        static const std::vector<std::string_view> needed{"type", "text", "round", "kills"};
        for (const Parameter<Thing>& parameter : parametersOf(thing)) {
            const auto isAmong = [&](const auto& ids) { return std::ranges::count(ids, parameter.id) != 0; };
            const bool must =
                parameter.presence == Presence::Required || parameter.presence == Presence::Stated || isAmong(needed);
            const bool timed = parameter.id == "after" || parameter.id == "rounds";
            if (must || (!(timed && isAlways()) && (isAmong(usual) ? !oneIn(4) : oneIn(6))))
                parameter.visit(thing, [&](auto& member) { deal(member, parameter); });
        }
    }

    void deal(int& number, const auto& key)
    {
        number = key.id == "chance" ? m_random.between(1, 99) : m_random.between(key.minOffered < 0 ? -2 : 1, 3);
        number = number == 0 ? 2 : number;
    }

    void deal(std::string& text, const auto& key)
    {
        if (key.names)
            text = nameFor(*key.names);
        else
            text = key.id == "genus" ? "crawler" : "Hark";
    }

    void deal(Amount& amount, const auto& key)
    {
        int number = 0;
        deal(number, key);
        if (oneIn(4))
            amount = reading();
        else if (oneIn(4) && !isAlways())
            amount = Roll{number, number + m_random.between(1, 3)};
        else
            amount = number;
    }

    template <typename Value>
    void deal(std::optional<Value>& value, const auto& key)
    {
        deal(value.emplace(), key);
    }

    template <typename Enum>
        requires std::is_enum_v<Enum>
    void deal(Enum& choice, const auto& /*key*/)
    {
        choice = anyOf<Enum>();
    }

    void deal(CardKind& kind, const auto& /*key*/)
    {
        kind = oneOf<CardKind>({CardKind::Hero, CardKind::Drone, CardKind::Critter, CardKind::Breeder});
    }

    void deal(Recipients& to, const auto& /*key*/) { to = oneIn(2) || isAlways() ? Recipients(set()) : Party::Other; }
    void deal(bool& flag, const auto& /*key*/) { flag = true; }
    void deal(Cell& cell, const auto& /*key*/) { cell = {m_random.between(-4, 4), m_random.between(-4, 4)}; }
    void deal(UnitSet& units, const auto& /*key*/) { units = set(); }
    void deal(std::vector<Condition>& list, const auto& /*key*/) { list = conditions(); }
    void deal(std::vector<Effect>& list, const auto& /*key*/) { list = effects(); }

    Random& m_random;
    std::optional<Occasion> m_occasion; ///< of the ability that is being dealt
    int m_depth = 0;                    ///< of sets in sets
};

} // namespace

Ability randomAbility(Random& random, const std::string& name)
{
    return AbilityDealer(random).ability(name);
}

Scenario randomScenarioWithAbilities(Random& random)
{
    return AbilityDealer(random).scenario();
}

} // namespace hexwright
