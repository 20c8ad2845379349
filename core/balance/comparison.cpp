#include "balance/comparison.h"

#include "balance/charts.h"
#include "balance/result_json.h"
#include "balance/wording.h"

namespace hexwright::balance {
namespace {

Message originOf(const BatchResult& result)
{
    const Message version = result.revision.empty()
                                ? Message::tr("“%1”, not saved").arg(result.scenario->name)
                                : Message::tr("“%1”, revision %2").arg(result.scenario->name).arg(result.revision);
    return Message::tr("%1 · %2").arg(version).arg(basisText(result.plan, result.tally.games));
}

bool areComparable(const BatchResult& before, const BatchResult& after)
{
    return before.scenario->rules != after.scenario->rules || before.plan.edition == after.plan.edition;
}

std::vector<FigureChange> changesOfTallies(const Tally& was, std::span<const SeatTeam> seatsBefore, const Tally& is,
                                           std::span<const SeatTeam> seats, LengthWords words)
{
    std::vector<FigureChange> shifts;
    for (std::size_t index = 0; index < seats.size(); ++index) {
        const int seat = seats[index].seat;
        if (const auto same = std::ranges::find(seatsBefore, seat, &SeatTeam::seat); same != seatsBefore.end())
            shifts.push_back({"winRate", seat, seatsText(std::array{seat}), true,
                              was.winRate(same - seatsBefore.begin()), is.winRate(index)});
    }
    shifts.push_back({"noWinner", 0, Message::tr("No winner"), true, was.noWinner(), is.noWinner()});
    shifts.push_back({"rounds", 0, words.isTime ? Message::tr("Average seconds") : Message::tr("Average rounds"), false,
                      was.rounds.mean(), is.rounds.mean()});
    if (!was.firstContact.empty() && !is.firstContact.empty())
        shifts.push_back(
            {"firstContact", 0, Message::tr("First contact"), false, was.firstContact.mean(), is.firstContact.mean()});
    return shifts;
}

std::vector<Statement> shiftRow(const FigureChange& shift)
{
    const auto text = [&](const Estimate& figure) { return shift.share ? rateText(figure) : meanText(figure); };
    if (!shift.change)
        return {{shift.title},
                {text(shift.before)},
                {text(shift.after)},
                {Message::verbatim("–")},
                {Message::tr("Not compared"), Tone::Doubtful}};
    const double unit = shift.share ? 100 : 1;
    return {{shift.title},
            {text(shift.before)},
            {text(shift.after)},
            {Message::tr("%1 ± %2")
                 .arg(signedText(shift.change->value * unit))
                 .arg(decimalText(shift.change->margin() * unit))},
            shift.withinNoise() ? Statement{Message::tr("Could be chance")}
                                : Statement{Message::tr("A real change"), Tone::Doubtful}};
}

ReportSection changesSection(const BatchResult& before, const BatchResult& after, std::span<const FigureChange> shifts)
{
    ReportSection section{
        Message::tr("What changed"),
        {{Message::tr("Before: %1").arg(originOf(before))}, {Message::tr("After: %1").arg(originOf(after))}}};
    for (const auto& [which, result] :
         {std::pair(Message::tr("Before: %1"), &before), {Message::tr("After: %1"), &after}}) {
        if (const auto doubt = warningOfOldEdition(*result->scenario, result->plan))
            section.statements.push_back({Message(which).arg(doubt->text), doubt->tone});
    }
    if (before.plan.lineup != after.plan.lineup)
        section.statements.push_back(
            {Message::tr("They were not played by the same bots and cards, so a change need not be the scenario's."),
             Tone::Doubtful});
    else if (before.fingerprint == after.fingerprint)
        section.statements.push_back({Message::tr("Nothing that decides a game differs between the two scenarios.")});
    section.table = changesTable(shifts);
    return section;
}

} // namespace

std::vector<FigureChange> changesBetween(const BatchResult& before, const BatchResult& after)
{
    std::vector<FigureChange> shifts =
        changesOfTallies(before.tally, before.seats, after.tally, after.seats, LengthWords(*after.scenario));
    for (const auto& [skill, is] : after.skills) {
        const auto was = before.skills.find(skill);
        if (was == before.skills.end() || was->second.games == 0 || is.games == 0)
            continue;
        for (FigureChange& shift :
             changesOfTallies(was->second, before.seats, is, after.seats, LengthWords(*after.scenario))) {
            shift.skill = skill;
            shift.title = Message::tr("%1, for %2").arg(shift.title).arg(playersText(skill));
            shifts.push_back(std::move(shift));
        }
    }
    for (FigureChange& shift : shifts) {
        if (areComparable(before, after))
            shift.change = differenceOf(shift.before, shift.after);
    }
    return shifts;
}

ReportTable changesTable(std::span<const FigureChange> shifts)
{
    ReportTable table;
    table.headings = {Message::tr("Figure"), Message::tr("Before"), Message::tr("After"), Message::tr("Change"),
                      Message::tr("Verdict")};
    std::ranges::transform(shifts, std::back_inserter(table.rows), shiftRow);
    return table;
}

std::string figureChangeJson(const FigureChange& shift)
{
    return JsonLine()
        .add("figure", shift.figure)
        .unlessDefault("seat", shift.seat)
        .unlessDefault("skill", shift.skill ? nameOf(*shift.skill) : std::string_view())
        .raw("before", estimateJson(shift.before))
        .raw("after", estimateJson(shift.after))
        .raw("change", shift.change ? estimateJson(*shift.change) : "null")
        .add("withinNoise", shift.withinNoise())
        .json();
}

Report comparisonReport(const BatchResult& before, const BatchResult& after)
{
    const std::vector<FigureChange> shifts = changesBetween(before, after);
    Chart wins{.series = {{Message::tr("Before")}, {Message::tr("After")}},
               .valueTitle = Message::tr("Share of games"),
               .percent = true};
    for (const FigureChange& shift : shifts) {
        if (shift.share && !shift.skill) {
            wins.categories.push_back(shift.title);
            wins.series[0].data.push_back(rateDatum(shift.before));
            wins.series[1].data.push_back(rateDatum(shift.after));
        }
    }
    Chart lengths =
        roundsChart(std::array{NamedHistogram{Message::tr("Before"), &before.tally.rounds, before.tally.games},
                               NamedHistogram{Message::tr("After"), &after.tally.rounds, after.tally.games}},
                    LengthWords(*after.scenario));
    lengths.marks.clear();
    return {.title = Message::tr("“%1”, before and after").arg(after.scenario->name),
            .basis = Message::tr("Games: %1 and %2 · Bots: %3 and %4")
                         .arg(before.tally.games)
                         .arg(after.tally.games)
                         .arg(botsText(before.plan.lineup))
                         .arg(botsText(after.plan.lineup)),
            .sections = {changesSection(before, after, shifts),
                         {.title = Message::tr("Who wins"), .chart = std::move(wins), .chartOnly = true},
                         {.title = Message::tr("How long it plays"), .chart = std::move(lengths), .chartOnly = true}}};
}

std::string comparisonJson(const BatchResult& before, const BatchResult& after)
{
    JsonLines lines;
    for (const auto& [key, result] : {std::pair("before", &before), {"after", &after}}) {
        lines.field(key, JsonLine()
                             .add("name", result->scenario->name)
                             .add("revision", result->revision)
                             .add("edition", result->plan.edition)
                             .add("games", result->tally.games)
                             .add("bots", result->plan.lineup.bots)
                             .json());
    }
    lines.list<FigureChange>("changes", changesBetween(before, after), figureChangeJson);
    return lines.finish();
}

} // namespace hexwright::balance
