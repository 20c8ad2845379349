#include "rules/territory/presenter.h"

#include "base/word_lists.h"
#include "rules/territory/territory_match.h"
#include "sim/objectives.h"

namespace hexwright::territory {
namespace {

Facts claimFacts(const State& state, Hex hex)
{
    const Plot& plot = state.plots[hex];
    if (plot.dormant) {
        Message timer = plot.occupier == wildSeat ? Message::tr("not occupied")
                                                  : Message::tr("occupied by seat %1, update %2 of %3");
        return {Message::tr("Dormant"),
                std::move(timer).arg(plot.occupier).arg(plot.occupiedFor).arg(state.settings().occupyRounds)};
    }
    Message claim = state.isHome(hex) ? Message::tr("Home base, claim HP %1 of %2") : Message::tr("Claim HP %1 of %2");
    return {std::move(claim).arg(state.claimHp(hex)).arg(state.fullClaimHp(hex))};
}

Message ruleFact(TileRule rule)
{
    switch (rule) {
    case TileRule::Spawn: return Message::tr("Rule: spawn");
    case TileRule::Produce: return Message::tr("Rule: produce");
    case TileRule::None: break;
    }
    return Message::tr("No rule");
}

/// The other kinds in it, after the number of all.
Message garrisonFact(const State& state, Hex hex)
{
    const Definition& definition = *state.definition;
    std::vector<Message> others;
    for (int kind = 1; kind < std::ssize(definition.kinds); ++kind) {
        if (const int units = definition.kinds[kind].unitsWith(state.plots[hex].garrison.byKind[kind]); units > 0)
            others.push_back(Message::tr("%1 × %2").arg(units).arg(definition.cardOf(kind)->title()));
    }
    const int units = state.garrisonAt(hex);
    return others.empty() ? Message::tr("garrison %1").arg(units)
                          : Message::tr("garrison %1, with %2").arg(units).arg(commaSeparated(others));
}

Message helpOnUnit(const Card& card)
{
    return Message::tr("This tile spawns “%1”: cost %2, HP %3, speed %4%. %5")
        .arg(card.title())
        .arg(std::max(card.cost, 1))
        .arg(std::max(card.hp, 1))
        .arg(card.speed)
        .arg(card.text);
}

/// The units that it takes to beat a tile's garrison and claim it.
int priceOf(const State& state, Hex hex)
{
    int price = state.unitsToClaim(hex);
    addCapped(price, state.plots[hex].garrison.health());
    return price;
}

} // namespace

std::string TerritoryPresenter::titleOfCard(int card) const
{
    return card < 0 ? "" : m_definition.scenario.cards[card].title();
}

Message TerritoryPresenter::forceOf(int units, int card) const
{
    if (card < 0 || card == m_definition.kinds.front().card)
        return Message::verbatim(std::to_string(units));
    return Message::tr("%1 × %2").arg(units).arg(titleOfCard(card));
}

Message TerritoryPresenter::phaseTitle(int phase) const
{
    switch (static_cast<Phase>(phase)) {
    case Phase::Update: return Message::tr("Update");
    case Phase::Orders: return Message::tr("Giving orders");
    case Phase::March: return Message::tr("Marching");
    }
    return {};
}

std::vector<Objective> TerritoryPresenter::objectives(const Match& match) const
{
    const State& state = TerritoryMatch::stateOf(match);
    Objective conquest{Objective::Kind::Win, Message::tr("Capture every enemy home base")};
    for (const SeatInfo& info : m_definition.seats) {
        const Hex home = m_definition.homes[info.seat];
        Gauge& base = conquest.gauges.emplace_back(
            state.seats[info.seat].playing
                ? healthGauge(Message::tr("Base"), state.claimHp(home), state.fullClaimHp(home))
                : Gauge{Message::tr("Captured")});
        base.seats = seatBit(info.seat);
    }
    return {conquest, roundLimitOf(state.round, state.settings().roundLimit)};
}

std::vector<Standing> TerritoryPresenter::standings(const Match& match) const
{
    const State& state = TerritoryMatch::stateOf(match);
    std::array<int, limits::seats + 1> tiles{};
    std::array<int, limits::seats + 1> units{};
    for (const Plot& plot : state.plots) {
        ++tiles[plot.owner];
        addCapped(units[plot.owner], plot.garrison.units(m_definition.kinds));
    }
    std::vector<Standing> rows;
    for (const SeatInfo& info : state.definition->seats) {
        const Seat& seat = state.seats[info.seat];
        for (const Column& column : seat.columns)
            addCapped(units[info.seat], state.unitsOf(column));
        const int hp = seat.playing ? state.claimHp(state.definition->homes[info.seat]) : 0;
        rows.push_back({Message::tr("Base %1 HP").arg(hp),
                        Message::tr("Tiles %1 · Units %2").arg(tiles[info.seat]).arg(units[info.seat])});
    }
    return rows;
}

TurnWords TerritoryPresenter::turnWords(const Match& match, int seat, std::optional<Cell> chosen) const
{
    Message prompt = chosen ? Message::tr("Tile %2: click where its path should lead")
                            : Message::tr("Seat %1, your turn: click one of your tiles");
    return {std::move(prompt).arg(seat).arg(cellText(chosen.value_or(Cell{}))),
            Message::tr("Orders left: %1 of %2")
                .arg(TerritoryMatch::stateOf(match).ordersLeft)
                .arg(m_definition.settings.ordersPerRound)};
}

std::vector<Facts> TerritoryPresenter::factsAt(const Match& match, Cell cell) const
{
    const State& state = TerritoryMatch::stateOf(match);
    const Hex hex = state.definition->graph.hexAt(cell);
    if (hex == noHex)
        return {};
    const Plot& plot = state.plots[hex];
    std::vector<Facts> lines{
        claimFacts(state, hex),
        {ruleFact(plot.rule), Message::tr("stockpile %1").arg(plot.stockpile), garrisonFact(state, hex)}};
    if (const Card* unit = m_definition.cardOf(plot.kind); unit != nullptr && (plot.kind != 0 || state.spawns(hex)))
        lines.back().push_back(Message::tr("unit: %1").arg(unit->title()));
    if (!plot.dormant)
        lines.push_back({Message::tr("Units to take it: %1").arg(priceOf(state, hex))});
    if (plot.goal != noHex)
        lines.back().push_back(Message::tr("path to %1").arg(cellText(state.cellOf(plot.goal))));
    for (const int seat : state.seatOrder) {
        for (const Column& column : state.seats[seat].columns) {
            if (column.hex != hex)
                continue;
            lines.push_back({Message::tr("A force of %1, bound for %2")
                                 .arg(forceOf(state.unitsOf(column), state.kindOf(column).card))
                                 .arg(cellText(state.cellOf(column.goal))),
                             Message::tr("seat %1").arg(seat)});
            if (column.cargo > 0)
                lines.back().push_back(Message::tr("carrying %1").arg(column.cargo));
        }
    }
    return lines;
}

ActionInfo TerritoryPresenter::info(const Match& match, const Action& order) const
{
    const State& state = TerritoryMatch::stateOf(match);
    const auto button = [](Message title, Message help) {
        return ActionInfo{.offer = Offer::ForChosen, .title = std::move(title), .help = std::move(help)};
    };
    if (order.card >= 0)
        return button(Message::verbatim(titleOfCard(order.card)), helpOnUnit(m_definition.scenario.cards[order.card]));
    switch (static_cast<Verb>(order.verb)) {
    case Verb::Idle: return button(Message::tr("Lie idle"), Message::tr("Take the rule off this tile"));
    case Verb::Spawn:
        return button(Message::tr("Raise units"), Message::tr("Each round, this tile adds its level to its garrison"));
    case Verb::Produce:
        return button(Message::tr("Produce"),
                      Message::tr("This tile builds up a stockpile, and spends it to rise in level"));
    case Verb::Halt: return button(Message::tr("Clear path"), Message::tr("New units stay in this tile's garrison"));
    case Verb::End: return {Offer::EndTurn, Message::tr("End turn")};
    case Verb::Path: break;
    }
    const Hex goal = state.definition->graph.hexAt(order.at);
    const bool friendly = state.isFriendly(goal, order.seat);
    return {.title = Message::tr("Set a path to %1").arg(cellText(order.at)),
            .hostile = !friendly && state.plots[goal].owner != wildSeat,
            .label = Message::verbatim(std::to_string(friendly ? 0 : priceOf(state, goal)))};
}

std::vector<Action> TerritoryPresenter::offers(const Match& match, int /*seat*/, std::optional<Cell> chosen) const
{
    const State& state = TerritoryMatch::stateOf(match);
    return offeredOrders(state, chosen ? state.definition->graph.hexAt(*chosen) : noHex);
}

std::optional<Action> TerritoryPresenter::unlistedAction(const Match& match, int seat, Cell by, Cell at) const
{
    const Action path = orderOf(Verb::Path, seat, by, at);
    return judge(TerritoryMatch::stateOf(match), path) == Refusal::None ? std::optional(path) : std::nullopt;
}

std::vector<Cell> TerritoryPresenter::routeOf(const Match& match, const Action& path) const
{
    const State& state = TerritoryMatch::stateOf(match);
    // A copy of the dice chooses the very way that the order will.
    Random dice = state.dice;
    const HexGraph& graph = state.definition->graph;
    return cellsOf(state, *findRoute(*state.definition, graph.hexAt(path.by), graph.hexAt(path.at), dice));
}

Message TerritoryPresenter::whyNothingAt(const Match& match, int seat, Cell by, Cell at) const
{
    const Action path = orderOf(Verb::Path, seat, by, at);
    const Refusal refusal = judge(TerritoryMatch::stateOf(match), path);
    return refusal == Refusal::None ? Message() : narrate(refusalEvent(path, refusal));
}

std::vector<Message> TerritoryPresenter::primer() const
{
    return {Message::tr("Take the other home bases. A tile that spawns raises units, and its path sends them off to "
                        "take every tile on the way."),
            Message::tr("Click a tile of yours, then set its rule or click where its path should lead. "
                        "Orders a round: %1.")
                .arg(m_definition.settings.ordersPerRound)};
}

} // namespace hexwright::territory
