#pragma once

#include "balance/playtests/study.h"

namespace hexwright::balance {

/// "Ann, seat 1, 2026-03-14". The game has an account.
Message playerText(const StudiedGame& game, int seat);
/// Leads to that round of its replay.
std::shared_ptr<const Evidence> evidenceIn(const StudiedGame& game, int round, Message title,
                                           std::vector<Cell> cells = {});

/// One with the notes by round and hex, and one for each question. Those that would be empty are left out.
std::vector<ReportSection> playersWordsSections(const PlaytestStudy& study, const Scenario& board);

} // namespace hexwright::balance
