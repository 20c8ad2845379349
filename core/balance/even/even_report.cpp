#include "balance/even/even_out.h"
#include "balance/wording.h"

namespace hexwright::balance {
namespace {

Statement shortfallOf(const EvenedMap& evened, Message text)
{
    if (evened.after.isLopsided())
        return {std::move(text), Tone::Bad};
    return {Message::tr("%1 The miss could be chance.").arg(std::move(text)), Tone::Doubtful};
}

ReportTable sidesTableOf(const EvenedMap& evened)
{
    const bool changed = !evened.changedCells.empty();
    ReportTable table{{Message::tr("Side"), changed ? Message::tr("Before") : Message::tr("Share of the wins")}};
    if (changed)
        table.headings.push_back(Message::tr("After"));
    for (std::size_t index = 0; const SideWins& side : evened.before.sides) {
        // The games before may have ended at the first of two looks.
        const Estimate before = rateOf(side.wins, evened.before.allWins(), zForTests(2));
        table.rows.push_back({Statement{seatsText(side.seats)}, Statement{rateText(before)}});
        if (changed)
            table.rows.back().push_back({rateText(evened.after.shareOf(evened.after.sides[index++]))});
    }
    return table;
}

Statement verdictOnLayout(const EvenedMap& evened)
{
    const Message before = evened.before.text();
    const Message after = evened.after.text();
    switch (evened.verdict) {
    case EvenVerdict::AlreadyFair:
        return {Message::tr("The map is fair as it is: the sides win %1.").arg(after), Tone::Good};
    case EvenVerdict::Evened:
        return {Message::tr("The map is fair now: the sides win %1, and won %2 before.").arg(after).arg(before),
                Tone::Good};
    case EvenVerdict::OnlyCloser:
        return shortfallOf(evened, Message::tr("The map is fairer, but not fair: the sides win %1, and won %2 before.")
                                       .arg(after)
                                       .arg(before));
    case EvenVerdict::NothingHelps:
        return shortfallOf(evened, Message::tr("No small change made the map fairer: the sides win %1.").arg(after));
    case EvenVerdict::NoWinners:
        return {Message::tr("The map was not evened out, as too few of its games have a winner. A higher round limit "
                            "may help."),
                Tone::Doubtful};
    case EvenVerdict::TooSlow:
        return {Message::tr("The map was not evened out, as its games take too long. Fewer seats or a smaller map "
                            "would help."),
                Tone::Doubtful};
    }
    return {};
}

} // namespace

Statement verdictOf(const EvenedMap& evened)
{
    Statement verdict = verdictOnLayout(evened);
    if (evened.objection && !evened.isFair())
        verdict.text =
            Message::tr("%1 Changes were dropped, as a check objects: %2").arg(verdict.text).arg(*evened.objection);
    if (evened.otherLayout) {
        verdict.text = Message::tr("The seed’s own layout was too uneven, so this is that of seed %1. %2")
                           .arg(std::to_string(*evened.otherLayout))
                           .arg(verdict.text);
    }
    return verdict;
}

Report reportOf(const EvenedMap& evened)
{
    Report report{Message::tr("Evening out “%1”").arg(evened.map.name)};
    ReportSection chances{Message::tr("Chances"), {verdictOf(evened)}};
    if (evened.wasPlayedOut()) {
        report.basis = evened.changedCells.empty()
                           ? Message::tr("Games of regular players: %1").arg(evened.after.games)
                           : Message::tr("New games of regular players, to check the result: %1 before, %2 after")
                                 .arg(evened.before.games)
                                 .arg(evened.after.games);
        chances.table = sidesTableOf(evened);
    }
    report.sections.push_back(std::move(chances));
    if (!evened.changes.empty()) {
        report.sections.push_back({Message::tr("Changes")});
        for (const Message& change : evened.changes)
            report.sections.back().statements.push_back({change});
    }
    return report;
}

} // namespace hexwright::balance
