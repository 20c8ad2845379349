#include "lab/target_fields.h"

#include "forms/binder.h"
#include "lab/plan_fields.h"
#include "model/typed_values.h"
#include "view/rule_words.h"

namespace hexwright {
namespace {

using TargetBinder = Binder<Targets>;

constexpr int wholeShare = 100;

void addBandTarget(const TargetBinder& targets, const QString& key, const Message& label,
                   std::optional<Band> Targets::* member, Band usual, int max, const Message& help)
{
    const auto set = [member](Targets& all, std::optional<Band> to) { all.*member = to; };
    targets.add(rangeField(key, label, (*targets).*member, max, targets.changing(label, set))).explain(help).preview =
        translated(Message::tr("such as %1").arg(shownBand(usual)));
}

void addCeilingTarget(const TargetBinder& targets, const QString& key, const Message& label,
                      std::optional<int> Targets::* member, const Message& help)
{
    const auto set = [member](Targets& all, std::optional<int> to) { all.*member = to; };
    targets.add(optionalNumberField(key, label, (*targets).*member, 0, wholeShare, targets.changing(label, set)))
        .explain(help);
}

void addSeatTargets(const TargetBinder& targets, const std::set<int>& seats, Band usual)
{
    for (const auto& [seat, band] : targets->seatWinRates) {
        const Message label = Message::tr("%1 (%)").arg(Message::tr("Win rate of seat %1").arg(seat));
        const auto set = targets.changing(label, [seat = seat](Targets& all, std::optional<Band> to) {
            if (to)
                all.seatWinRates[seat] = *to;
            else
                all.seatWinRates.erase(seat);
        });
        targets.add(rangeField(QStringLiteral("target.seat.%1").arg(seat), label, band, wholeShare, set)).remove =
            [set] { set(std::optional<Band>()); };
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
    addCeilingTarget(targets, "target.gap", Message::tr("Largest gap (points)"), &Targets::gap,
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
    addBandTarget(targets, "target.rounds", isTime ? Message::tr("Average seconds") : Message::tr("Average rounds"),
                  &Targets::rounds, isTime ? Band{180, 360} : Band{10, 20}, limits::number, {});
    addBandTarget(
        targets, "target.minutes", Message::tr("Average minutes"), &Targets::minutes,
        isTime ? Band{3, 6} : Band{30, 60}, limits::number,
        isTime ? Message()
               : Message::tr(
                     "At the pace of the playtests. Until there are three, the rule option “Minutes a round” counts."));
    addCeilingTarget(targets, "target.noWinner", Message::tr("No winner, at most (%)"), &Targets::noWinner,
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
