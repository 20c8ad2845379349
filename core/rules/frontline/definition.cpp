#include "rules/frontline/definition.h"

namespace hexwright::frontline {

Definition::Definition(Scenario source)
    : scenario(std::move(source)), settings(optionTable().read(scenario.options)),
      army(scenario, settings.counterBonus), ground(scenario)
{
    for (const OptionSpec& option : scenario.rules->options)
        std::ignore = option.valueIn(scenario.options);
    std::set<int> taken;
    for (int index = 0; index < std::ssize(scenario.pieces); ++index) {
        const Piece& piece = scenario.pieces[index];
        const int square = ground.indexOf(piece.at);
        const bool seated = piece.seat == 1 || piece.seat == 2;
        if (piece.kind == PieceKind::Start && seated) {
            seats.at(sideOf(piece.seat)).heroes = heroesOf(piece);
            headquartersPictures.at(sideOf(piece.seat)) = piece.picture;
        } else if (piece.kind == PieceKind::Unit) {
            const int troop = army.find(piece.card);
            if (!seated || troop == none || ground[square].cost == 0 || !taken.insert(square).second)
                throw Error(Message::tr("the unit on %1 must be a troop of seat 1 or 2, on ground of its own")
                                .arg(cellText(piece.at)));
            posted.push_back({troop, piece.seat, square, index});
        }
    }
}

std::array<Force, 2> Definition::forcesFor(std::span<const SeatPick> picks) const
{
    std::array<Force, 2> forces;
    for (const SeatInfo& info : seats) {
        const int side = sideOf(info.seat);
        std::string nation = side < std::ssize(picks) ? picks[side].hero : std::string();
        if (!nation.empty() && std::ranges::count(info.heroes, nation) == 0)
            throw Error(Message::tr("the start of seat %1 does not offer “%2”").arg(info.seat).arg(nation));
        if (nation.empty() && !info.heroes.empty())
            nation = info.heroes.front();
        forces.at(side) = forceOf(scenario, army, info.seat, nation);
    }
    return forces;
}

Token Definition::tokenOf(const Troop& troop, int seat, int square) const
{
    const Card& card = scenario.cards[troop.card];
    return {.kind = TokenKind::Figure,
            .at = ground[square].cell,
            .seat = seat,
            .card = card.id,
            .label = card.title(),
            .hp = troop.hp,
            .maxHp = troop.hp,
            .picture = card.picture,
            .emblem = troop.emblem};
}

Token Definition::headquartersToken(const Force& force, int seat) const
{
    Token token{.kind = TokenKind::Figure,
                .at = ground[ground.headquarters.at(sideOf(seat))].cell,
                .seat = seat,
                .hp = settings.headquartersHp,
                .maxHp = settings.headquartersHp,
                .picture = headquartersPictures.at(sideOf(seat)),
                .emblem = headquartersEmblem};
    if (force.nation != none) {
        const Card& nation = scenario.cards[force.nation];
        token.card = nation.id;
        token.label = nation.title();
        token.picture = token.picture.empty() ? nation.picture : token.picture;
    } else {
        token.title = headquartersTitle;
    }
    return token;
}

BoardView Definition::viewWith(const std::array<Force, 2>& forces, std::span<const int> oreOwners) const
{
    BoardView view = groundOf(scenario);
    for (std::size_t index = 0; index < ground.ore.size(); ++index) {
        const Cell cell = ground[ground.ore[index]].cell;
        Tile tile = view.tiles.at(cell);
        tile.owner = static_cast<std::uint8_t>(oreOwners[index]);
        view.tiles.set(cell, tile);
    }
    for (const int seat : {1, 2}) {
        const int nation = forces.at(sideOf(seat)).nation;
        view.seats.push_back({.seat = seat,
                              .team = seat,
                              .hero = nation == none ? std::string() : scenario.cards[nation].title(),
                              .hp = settings.headquartersHp,
                              .maxHp = settings.headquartersHp,
                              .role = seat == 1 ? "first" : "second"});
    }
    return view;
}

} // namespace hexwright::frontline
