#pragma once

#include "balance/judging.h"
#include "balance/wording.h"
#include "view/report.h"

namespace hexwright::balance {

/// A share with its interval.
ChartValue rateDatum(const Estimate& rate);

/// Each team's win rate, and the other endings if there were any.
Chart winChart(const Tally& tally, std::span<const SeatTeam> seats, const Targets& targets);

struct NamedHistogram {
    Message name;
    const Histogram* rounds = nullptr;
    std::int64_t games = 0; ///< of which its counts are shares
};

/// Rounds are put together if there are many. The first histogram's median is marked.
Chart roundsChart(std::span<const NamedHistogram> histograms, LengthWords words = LengthWords());

/// Stops where few games are left.
Chart leadChart(const Tally& tally, std::span<const SeatTeam> seats, LengthWords words);

/// Each of `names` against each: `rateAgainst(row, column)`, or a dash if that is empty.
ReportTable tableOfMeetings(Message heading, std::span<const Message> names,
                            const std::function<Message(std::size_t, std::size_t)>& rateAgainst);

/// A bar chart in words: a row for each category, under `heading`, and a column for each series.
ReportTable tableOfBars(const Chart& chart, Message heading);

} // namespace hexwright::balance
