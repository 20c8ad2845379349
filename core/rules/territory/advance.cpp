#include "rules/territory/advance.h"

#include "rules/territory/round.h"

namespace hexwright::territory {
namespace {

constexpr int effortOfAStep = 100;

void eliminate(const Game& game, int seat)
{
    game.state.lift(seat);
    game.state.seats[seat] = {};
    int tiles = 0;
    for (Plot& plot : game.state.plots) {
        if (plot.owner == seat) {
            plot = {.level = plot.level,
                    .dormant = true,
                    .rule = plot.rule,
                    .kind = plot.kind,
                    .stockpile = plot.stockpile};
            ++tiles;
        }
    }
    game.log({.type = EventType::Out, .subject = actorOf(seat), .amount = tiles});
}

class Advance {
public:
    Advance(const Game& game, int seat, Column& column)
        : m_game(game), m_state(game.state), m_definition(*m_state.definition), m_seat(seat), m_column(column),
          m_kind(m_state.kindOf(column)), m_actor(actorOf(seat, m_kind.card))
    {
    }

    std::uint32_t run()
    {
        load();
        m_column.effort += stepsThisRound() * m_kind.speed;
        while (m_column.health > 0 && m_column.hex != m_column.goal && m_column.effort >= effortOfNextStep())
            step();
        if (m_column.hex == m_column.goal) {
            m_column.effort = 0;
            if (m_column.health > 0 && m_state.isFriendly(m_column.hex, m_seat))
                arrive(m_state.plots[m_column.hex]);
        }
        return m_struck;
    }

private:
    [[nodiscard]] int units() const { return m_kind.unitsWith(m_column.health); }

    [[nodiscard]] int stepsThisRound() const
    {
        const auto ahead = std::span(m_column.route->hexes).subspan(m_column.step);
        const int last = static_cast<int>(ahead.size()) - 1;
        const auto onLane = [&](int steps) { return m_definition.ground[ahead[std::min(steps, last)]].lane; };
        int laneSteps = 0;
        while (laneSteps < m_state.settings().laneSpeed && onLane(laneSteps) && onLane(laneSteps + 1))
            ++laneSteps;
        return std::max(laneSteps, m_state.settings().speed);
    }

    [[nodiscard]] int effortOfNextStep() const
    {
        return effortOfAStep * m_definition.ground[m_column.route->hexes[m_column.step + 1]].moveCost;
    }

    void step()
    {
        m_column.effort -= effortOfNextStep();
        m_from = std::exchange(m_column.hex, m_column.route->hexes[++m_column.step]);
        m_game.logAt({.type = EventType::Move, .subject = m_actor, .amount = units()}, m_column.hex, m_from);
        if (m_state.isFriendly(m_column.hex, m_seat)) {
            load();
            return;
        }
        if (m_definition.ground[m_column.hex].harmful)
            springTrap();
        Plot& plot = m_state.plots[m_column.hex];
        if (const std::uint32_t present =
                (m_state.visitors[m_column.hex].seats | seatBit(plot.owner)) & ~seatBit(m_seat)) {
            for (const int enemy : m_state.seatOrder) {
                if ((present & seatBit(enemy)) != 0 && !m_definition.allied(m_seat, enemy))
                    fight(enemy);
            }
        }
        if (plot.owner == wildSeat)
            fight(wildSeat);
        if (m_column.health > 0 && !plot.dormant)
            claim(plot);
        dropWhatTheFallenCarried(m_column);
    }

    [[nodiscard]] int capacityOf(const Column& column) const
    {
        int capacity = 0;
        addCapped(capacity, std::int64_t{m_state.unitsOf(column)} * m_state.kindOf(column).carries);
        return capacity;
    }

    void dropWhatTheFallenCarried(Column& column) const
    {
        if (column.cargo > 0)
            column.cargo = std::min(column.cargo, capacityOf(column));
    }

    void load()
    {
        Plot& plot = m_state.plots[m_column.hex];
        if (m_kind.carries == 0 || plot.owner != m_seat || m_column.hex == m_column.goal)
            return;
        const int loaded = std::clamp(capacityOf(m_column) - m_column.cargo, 0, plot.stockpile);
        plot.stockpile -= loaded;
        m_column.cargo += loaded;
    }

    void arrive(Plot& plot)
    {
        int brought = std::exchange(m_column.cargo, 0);
        const bool builds = m_kind.builds > 0 && plot.level < m_state.settings().highestLevel;
        if (builds)
            addCapped(brought, std::int64_t{units()} * m_kind.builds);
        else
            addCapped(plot.garrison.byKind[m_column.kind], m_column.health);
        m_column.health = 0;
        if (brought == 0)
            return;
        addCapped(plot.stockpile, brought);
        m_game.logAt({.type = EventType::Delivery, .subject = m_actor, .amount = brought}, m_column.hex);
        for (bool rises = builds; rises;)
            rises = riseIfPaidFor(m_game, m_column.hex);
    }

    void springTrap()
    {
        const int before = units();
        m_column.health -= static_cast<int>((std::int64_t{m_column.health} * m_state.settings().trapLoss + 99) / 100);
        m_game.logAt({.type = EventType::Trapped, .subject = m_actor}, m_column.hex);
        tellLoss(m_actor, before - units());
    }

    void fight(int enemy)
    {
        const int before = units();
        const int healthBefore = m_column.health;
        int slain = 0;
        const auto trade = [&](int& health, const UnitKind& kind) {
            const int lost = std::min(m_column.health, health);
            slain += kind.unitsWith(health) - kind.unitsWith(health - lost);
            m_column.health -= lost;
            health -= lost;
        };
        if (Visitors& visitors = m_state.visitors[m_column.hex];
            (visitors.seats & seatBit(enemy)) != 0 && visitors.health > 0) {
            m_struck |= seatBit(enemy);
            for (Column& other : m_state.seats[enemy].columns) {
                if (other.hex != m_column.hex)
                    continue;
                trade(other.health, m_state.kindOf(other));
                dropWhatTheFallenCarried(other);
            }
            visitors.health -= healthBefore - m_column.health;
        }
        if (Plot& plot = m_state.plots[m_column.hex]; plot.owner == enemy) {
            for (std::size_t kind = m_definition.kinds.size(); kind-- > 0;)
                trade(plot.garrison.byKind[kind], m_definition.kinds[kind]);
        }
        if (m_column.health == healthBefore)
            return;
        m_game.logAt({.type = EventType::Attack,
                      .subject = m_actor,
                      .object = actorOf(enemy),
                      .amount = healthBefore - m_column.health},
                     m_column.hex, m_from);
        tellLoss(m_actor, before - units());
        tellLoss(actorOf(enemy), slain);
    }

    void tellLoss(const Actor& loser, int units) const
    {
        if (units > 0)
            m_game.logAt({.type = EventType::Death, .subject = loser, .amount = units}, m_column.hex);
    }

    void claim(Plot& plot)
    {
        const Hex hex = m_column.hex;
        if (const int needed = m_state.unitsToClaim(hex); units() >= needed) {
            m_column.health =
                static_cast<int>(std::max<std::int64_t>(m_column.health - std::int64_t{needed} * m_kind.hp, 0));
            take(plot, needed);
            return;
        }
        const int damage = units() * m_state.settings().claimDamage;
        m_column.health = 0;
        plot.damage += damage;
        m_game.logAt({.type = EventType::Damage, .subject = m_actor, .amount = damage, .detail = m_state.claimHp(hex)},
                     hex);
    }

    void take(Plot& plot, int spent)
    {
        const Hex hex = m_column.hex;
        const int loser = plot.owner;
        const bool home = m_state.isHome(hex);
        m_state.clearPath(hex);
        plot = {.owner = static_cast<std::uint8_t>(m_seat)};
        const EventType type = m_state.isNexus(hex) ? EventType::NexusTaken : EventType::TileTaken;
        m_game.logAt(
            {.type = home ? EventType::HomeTaken : type, .subject = m_actor, .object = actorOf(loser), .amount = spent},
            hex);
        if (home)
            eliminate(m_game, loser);
    }

    const Game& m_game;
    State& m_state;
    const Definition& m_definition;
    int m_seat;
    Column& m_column;
    const UnitKind& m_kind;
    Actor m_actor;
    Hex m_from = noHex;
    std::uint32_t m_struck = 0;
};

} // namespace

std::uint32_t advance(const Game& game, int seat, Column& column)
{
    return Advance(game, seat, column).run();
}

} // namespace hexwright::territory
