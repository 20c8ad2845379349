#include "rules/arena/reach.h"

#include "grid/hex.h"
#include "rules/arena/ability_uses.h"
#include "rules/arena/sets.h"

#include <set>

namespace hexwright::arena {
namespace {

class UseReach {
public:
    UseReach(const State& state, const Scope& scope) : m_state(state), m_scope(scope) {}

    void add(const EffectRule& effect)
    {
        if (effect.needsNobody)
            addHex(effect.at.value_or(effect.origin.hex));
        else if (effect.set != none)
            addSet(m_state.set(effect.set), effect.kind == EffectKind::Damage);
        else
            addParty(effect);
    }

    [[nodiscard]] std::vector<Cell> cells() const { return {m_cells.begin(), m_cells.end()}; }

private:
    void addHex(Hex hex)
    {
        if (hex != noHex)
            m_cells.insert(m_state.cellOf(hex));
    }

    void addShape(const Shape& shape)
    {
        forEachHexIn(m_state, shape, [this](Hex hex) { addHex(hex); });
    }

    void addParty(const EffectRule& effect)
    {
        const Hex hex = hexOf(m_state, m_scope.party(effect.party));
        addHex(hex);
        // What follows a leap or a swap starts from where the bearer lands.
        if (effect.after > 0 || effect.party != Party::Other)
            return;
        if (effect.kind == EffectKind::Move && m_state.places[hex].free)
            m_scope.self = {.hex = hex};
        else if (effect.kind == EffectKind::Swap && m_scope.other.unit != none)
            m_scope = {{.hex = hex}, {.hex = hexOf(m_state, m_scope.self)}, m_scope.seat};
    }

    void addSet(SetRule set, bool withBreeders)
    {
        Shape shape = shapeOf(m_state, set, m_scope);
        if (set.radius() == anyDistance && set.area == none && set.filtersUnits()) {
            // Marks on the whole map would tell nothing.
            set.pick = set.pick == Pick::Random ? Pick::All : set.pick;
            for (const Spot& member : membersIn(m_state, set, shape, m_scope, withBreeders, nullptr))
                addHex(hexOf(m_state, member));
            return;
        }
        addShape(shape);
        if (shape.direction != none) {
            const Cell towards = m_state.cellOf(hexOf(m_state, m_scope.other));
            layLine(m_state, nearestDirections(m_state.cellOf(shape.lineStart), towards)[1], set.line, shape);
            addShape(shape);
        }
    }

    const State& m_state;
    Scope m_scope;
    std::set<Cell> m_cells;
};

} // namespace

std::vector<Cell> reachOfUse(const State& state, const Unit& unit, int ability, Hex at)
{
    UseReach reach(state, scopeOfUse(state, unit, at));
    for (const EffectRule& effect : state.ability(ability).effects)
        reach.add(effect);
    return reach.cells();
}

} // namespace hexwright::arena
