#include "lab/target_fields.h"

#include "forms/binder.h"
#include "lab/plan_fields.h"
#include "view/rule_words.h"

namespace hexwright {
namespace {

using TargetBinder = Binder<Targets>;
/// Where a band is kept, if the targets have it.
using SetBand = std::function<void(Targets&, Band)>;

constexpr int wholeShare = 100;

void addBandEnds(const TargetBinder& targets, const QString& key, const Message& label, Band band, int max,
                 const SetBand& set)
{
    const auto setLeast = [=](Targets& all, int least) { set(all, {least, std::max(least, band.most)}); };
    const auto setMost = [=](Targets& all, int most) { set(all, {std::min(band.least, most), most}); };
    targets.add(
        numberField(key + ".least", Message::tr("At least"), band.least, 0, max, targets.changing(label, setLeast)));
    targets.add(
        numberField(key + ".most", Message::tr("At most"), band.most, 0, max, targets.changing(label, setMost)));
}

template <typename Value>
Field& addTargetSwitch(const TargetBinder& targets, const QString& key, const Message& label,
                       std::optional<Value> Targets::* member, Value usual)
{
    const auto set = [=](Targets& all, bool on) { all.*member = on ? std::optional(usual) : std::nullopt; };
    return targets.add(switchField(key, label, ((*targets).*member).has_value(), targets.changing(label, set)));
}

void addBandTarget(const TargetBinder& targets, const QString& key, const Message& label,
                   std::optional<Band> Targets::* member, Band usual, int max, const Message& help)
{
    addTargetSwitch(targets, key, label, member, usual).explain(help);
    if (const std::optional<Band>& band = (*targets).*member)
        addBandEnds(targets, key, label, *band, max, [member](Targets& all, Band to) { all.*member = to; });
}

void addCeilingTarget(const TargetBinder& targets, const QString& key, const Message& label,
                      std::optional<int> Targets::* member, const Message& help)
{
    constexpr int usual = 10;
    addTargetSwitch(targets, key, label, member, usual).explain(help);
    if (const std::optional<int>& most = (*targets).*member) {
        const auto set = [member](Targets& all, int to) { all.*member = to; };
        targets.add(
            numberField(key + ".most", Message::tr("At most"), *most, 0, wholeShare, targets.changing(label, set)));
    }
}

void addSeatTargets(const TargetBinder& targets, const std::set<int>& seats, Band usual)
{
    for (const auto& [seat, band] : targets->seatWinRates) {
        const QString key = QStringLiteral("target.seat.%1").arg(seat);
        const Message label = Message::tr("Win rate of seat %1").arg(seat);
        const auto drop = [seat = seat](Targets& all) { all.seatWinRates.erase(seat); };
        targets.add(headingField(key, label, targets.changing(label, drop)));
        addBandEnds(targets, key, label, band, wholeShare,
                    [seat = seat](Targets& all, Band to) { all.seatWinRates[seat] = to; });
    }
    Choices others;
    for (const int seat : seats) {
        if (!targets->seatWinRates.contains(seat))
            others.add(std::to_string(seat), translated(Message::tr("Seat %1").arg(seat)));
    }
    if (others.keys.isEmpty())
        return;
    const Message label = Message::tr("A win rate for one seat…");
    const auto add = [usual](Targets& all, const std::string& seat) { all.seatWinRates[std::stoi(seat)] = usual; };
    targets.add(adderField("target.seat:add", label, others, targets.action(Message::tr("Add a target"), add)));
}

} // namespace

Fields targetFields(Document& document)
{
    Fields fields;
    if (!document.hasScenario())
        return fields;
    std::set<int> seats;
    const std::map<int, std::set<int>> teams = teamsOf(document.scenario());
    for (const auto& [team, members] : teams)
        seats.insert(members.begin(), members.end());
    const int even = wholeShare / std::max(static_cast<int>(teams.size()), 2);
    const Band evenBand{std::max(even - 5, 0), even + 5};
    const TargetBinder targets = scenarioBinder(fields, document).inside("target", &ProjectScenario::targets);

    fields.push_back(sectionField("fairness", Message::tr("Fairness")));
    addBandTarget(targets, "target.winRate", Message::tr("Win rate (%)"), &Targets::winRate, evenBand, wholeShare,
                  Message::tr("Of each seat that has no target of its own, in percent of all games."));
    addCeilingTarget(targets, "target.gap", Message::tr("Gap (points)"), &Targets::gap,
                     Message::tr("Between the win rates of the best and the worst seat."));
    addSeatTargets(targets, seats, evenBand);
    const Scenario& scenario = document.scenario();
    if (targets->heroWinRate || std::ranges::count(scenario.cards, CardKind::Hero, &Card::kind) > 1) {
        addBandTarget(targets, "target.heroWinRate", Message::tr("%1 (%)").arg(heroesTitleUnder(scenario.rules)),
                      &Targets::heroWinRate, {std::max(even - 10, 0), even + 10}, wholeShare,
                      Message::tr("The win rate of each against the others. With this target, they take turns."));
    }
    const bool isTime = ticksASecondOf(scenario) > 0;
    fields.push_back(sectionField("length", Message::tr("Length")));
    addBandTarget(targets, "target.rounds", isTime ? Message::tr("Mean seconds") : Message::tr("Mean rounds"),
                  &Targets::rounds, isTime ? Band{180, 360} : Band{10, 20}, limits::number, {});
    addBandTarget(targets, "target.minutes", Message::tr("Mean minutes"), &Targets::minutes,
                  isTime ? Band{3, 6} : Band{30, 60}, limits::number,
                  isTime ? Message()
                         : Message::tr("At the pace of the playtests, so it takes at least three of them."));
    addCeilingTarget(targets, "target.noWinner", Message::tr("No winner (%)"), &Targets::noWinner,
                     Message::tr("Draws, and games that reach the round limit."));
    fields.push_back(sectionField("players", Message::tr("Who plays")));
    if (targets->bots.empty())
        fields.push_back(noteField("usualBots", Message::tr("The rules’ default bot, until you name some.")));
    addNameList(fields, "target.bots", {Message::tr("Bot %1"), Message::tr("Name a bot…")}, targets->bots,
                botChoicesOf(document.scenario().rules),
                targets.changing(Message::tr("Bots"),
                                 [](Targets& all, const std::vector<std::string>& names) { all.bots = names; }));
    return fields;
}

} // namespace hexwright
