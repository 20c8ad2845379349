#pragma once

#include "edit/timeline.h"
#include "edit/wave_edits.h"

namespace hexwright {

// The patches of wave_edits.h for any number of waves and triggers at once. Where a part holds twins, the first leads
// and the others follow it.

/// To later rounds, and to later points of wavePointsOf().
struct TimelineShift {
    int rounds = 0;
    int points = 0;

    bool operator==(const TimelineShift&) const = default;
};

/// As much of the shift as keeps all of the part within the scenario's points and so many rounds.
TimelineShift clampedShift(const ScenarioBody& scenario, const TimelinePart& part, TimelineShift shift, int rounds);
/// The first and the last round in which any of it comes. Both are 0 if none has a round.
std::pair<int, int> spanOf(const ScenarioBody& scenario, const TimelinePart& part, int rounds);
/// Less the twins of those before them.
TimelinePart leadersOf(const ScenarioBody& scenario, const TimelinePart& part, const Symmetry& symmetry);

/// A trigger moves only if it waits for a round.
Patch moveOnTimeline(std::string scenario, TimelinePart part, TimelineShift shift, Symmetry symmetry);
Patch copyOnTimeline(std::string scenario, TimelinePart part, TimelineShift shift, Symmetry symmetry);
/// Copies a part of any scenario, so that it begins in `round`. Its top row goes to `point`, unless that is empty.
Patch pasteOnTimeline(std::string scenario, Scenario source, TimelinePart part, std::string point, int round,
                      Symmetry symmetry);
Patch removeFromTimeline(std::string scenario, TimelinePart part, Symmetry symmetry);
Patch changeWaves(std::string scenario, std::vector<int> waves, Message title, std::function<void(Wave&)> change,
                  Symmetry symmetry);

/// The patch, after which the cards that waves have come to name are brought from `stock` if the project lacks them.
Patch bringingWaveCards(std::string scenario, Patch patch, Shared<std::vector<Card>> stock);

/// Within what the rules allow.
Patch setRoundLimit(std::string scenario, int rounds);

/// How many rounds apart a wave comes when it first gets repeats.
constexpr int usualWaveGap = 2;

// These keep a wave whole: one that comes once has neither a last round nor a rise, and one that has either repeats.

/// So that it comes again up to round `last` of a game of so many.
void stretchWave(Wave& wave, int last, int rounds);
void spaceWave(Wave& wave, int every);
void raiseWave(Wave& wave, int grows);
/// 0 for the game's end. It comes at least twice.
void endWave(Wave& wave, int until);

} // namespace hexwright
