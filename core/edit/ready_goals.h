#pragma once

#include "edit/patch.h"
#include "model/parameter.h"

namespace hexwright {

/// A designer's answers. Each goal asks for a few of them.
struct GoalPlan {
    std::string lane;  ///< empty lays a new one across the map
    std::string enemy; ///< a card's id
    std::string name;  ///< of the figure that the goal makes
    int hp = 0;
    int damage = 0;
    int waves = 0;
    int count = 0; ///< in each wave
    int leaks = 0;
};

/// A goal that is made of triggers, abilities and pieces, which are then the designer's to change.
struct ReadyGoal {
    std::string_view id;
    Message title;
    Message help;
    Message figure; ///< what GoalPlan::name is at first
    Parameters<GoalPlan> questions;
    GoalPlan usual;
    void (*make)(Project& project, ProjectScenario& scenario, const GoalPlan& plan) = nullptr;
};

const std::vector<ReadyGoal>& readyGoals();

/// All starts join one team. An enemy that the project lacks comes from `stock`. Refuses a map without a start.
Patch setUpGoal(std::string scenario, const ReadyGoal& goal, GoalPlan plan, Shared<std::vector<Card>> stock);

struct BossPlan {
    std::string name;
    int hp = 40;
    int damage = 5;
    bool wins = true;     ///< its death wins the game
    bool together = true; ///< all starts join one team
};

/// Makes its card, and a wave of it alone.
Patch sendBoss(std::string scenario, BossPlan plan, std::string point, int round);

} // namespace hexwright
