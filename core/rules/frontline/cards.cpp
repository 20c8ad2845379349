#include "rules/frontline/cards.h"

namespace hexwright::frontline {
namespace {

constexpr std::string_view troopKindId = "troop";
constexpr std::string_view nationKindId = "nation";

std::string_view emblemOfTroop(const Card& card)
{
    constexpr auto icons = std::to_array<std::string_view>(
        {"frontline-pikes", "frontline-riders", "frontline-archers", "frontline-catapult", "frontline-crossbows",
         "frontline-horse-archers", "frontline-rangers", "frontline-axes", "frontline-guards", "frontline-swords",
         "frontline-militia"});
    return icons.at(static_cast<std::size_t>(troopStats().readUsable(card.stats).figure));
}

MemberOption<TroopStats> onlyLooks(MemberOption<TroopStats> stat)
{
    stat.spec.isWorthVarying = false;
    return stat;
}

} // namespace

const OptionTable<TroopStats>& troopStats()
{
    static constexpr auto figures = namesOf(Figure{});
    static const OptionTable<TroopStats> stats{
        numberOption("attack", &TroopStats::attack, {0, 1000}, Message::tr("Attack"),
                     Message::tr("The damage that it deals.")),
        numberOption("move", &TroopStats::move, {0, 10}, Message::tr("Move"),
                     Message::tr("Steps over plain ground for one order.")),
        cardOption("beats", &TroopStats::beats, troopKindId, Message::tr("Beats"),
                   Message::tr("It deals the counter bonus to this troop, and to those that count as it.")),
        cardOption("countsAs", &TroopStats::countsAs, troopKindId, Message::tr("Counts as"),
                   Message::tr("What beats that troop beats this one too.")),
        numberOption("siege", &TroopStats::siege, {0, 1000}, Message::tr("Siege (%)"),
                     Message::tr("Per cent of its attack that it deals to a headquarters.")),
        switchOption("setsUp", &TroopStats::setsUp, Message::tr("Sets up"),
                     Message::tr("It cannot attack after a move, and never strikes back.")),
        cardOption("nation", &TroopStats::nation, nationKindId, Message::tr("Nation"),
                   Message::tr("Only this nation builds it. Without one, every side does.")),
        onlyLooks(choiceOption("figure", &TroopStats::figure, figures,
                               {Message::tr("Pikes"), Message::tr("Riders"), Message::tr("Archers"),
                                Message::tr("Catapult"), Message::tr("Crossbows"), Message::tr("Horse archers"),
                                Message::tr("Rangers"), Message::tr("Axes"), Message::tr("Shield guards"),
                                Message::tr("Swords"), Message::tr("Militia")},
                               Message::tr("Figure"), Message::tr("Its icon, unless it has a picture."))),
        numberOption("reload", &TroopStats::reload, {5, 100}, Message::tr("Reload"),
                     Message::tr("In real time, the tenths of a second between its blows.")),
    };
    return stats;
}

const OptionTable<Traits>& nationStats()
{
    static const OptionTable<Traits> stats{
        numberOption("mining", &Traits::mining, {0, 100}, Message::tr("Mining"),
                     Message::tr("More ore from each ore tile that it holds.")),
        numberOption("march", &Traits::march, {0, 5}, Message::tr("March"),
                     Message::tr("Steps that its troops go farther when they do not attack.")),
        numberOption("mending", &Traits::mending, {0, 100}, Message::tr("Mending"),
                     Message::tr("Health that its troops regain each turn.")),
        numberOption("plunder", &Traits::plunder, {0, 200}, Message::tr("Plunder (%)"),
                     Message::tr("Per cent of the cost of each troop that it destroys, which it gains as ore.")),
        numberOption("cover", &Traits::cover, {0, 100}, Message::tr("Cover"),
                     Message::tr("Less damage to its troops on ore or on slow ground.")),
        numberOption("flanking", &Traits::flanking, {0, 100}, Message::tr("Flanking"),
                     Message::tr("More damage to a troop that has another of this nation’s troops beside it.")),
        switchOption("outposts", &Traits::outposts, Message::tr("Outposts"),
                     Message::tr("It also builds on the ore that it holds.")),
        numberOption("morale", &Traits::morale, {50, 200}, Message::tr("Morale (%)"),
                     Message::tr("In real time, per cent of the usual morale to begin with.")),
        numberOption("drill", &Traits::drill, {50, 200}, Message::tr("Drill (%)"),
                     Message::tr("In real time, per cent of its troops’ usual health.")),
    };
    return stats;
}

const OwnKind& troopKind()
{
    using Field = OwnKind::CommonField;
    static const OwnKind kind{troopKindId,
                              Message::tr("Troop"),
                              Message::tr("Troops"),
                              CardKind::Unit,
                              {Field{"cost", Message::tr("Ore to build it.")}, Field{"hp", Message::tr("Health.")},
                               Field{"armour", Message::tr("Taken off each blow, which still deals at least 1.")},
                               Field{"range", Message::tr("How many steps its attack reaches, from 1 to 8.")},
                               Field{"speed", Message::tr("In real time, 100 is one cell a second.")}},
                              troopStats().specs,
                              emblemOfTroop};
    return kind;
}

const OwnKind& nationKind()
{
    static const OwnKind kind{nationKindId,
                              Message::tr("Nation"),
                              Message::tr("Nations"),
                              CardKind::Hero,
                              {},
                              nationStats().specs,
                              [](const Card& /*card*/) { return headquartersEmblem; }};
    return kind;
}

} // namespace hexwright::frontline
