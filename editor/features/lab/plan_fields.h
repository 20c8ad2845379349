#pragma once

#include "balance/plan.h"
#include "forms/field.h"
#include "model/limits.h"
#include "model/scenario.h"

namespace hexwright {

/// None for a layout.
Choices botChoicesOf(Rules rules);

struct NameListWords {
    Message numbered; ///< "Bot %1"
    Message add;
};

/// A row for each of `names` and one that adds another. `set` is given the whole list anew.
void addNameList(Fields& fields, const QString& key, const NameListWords& words, const std::vector<std::string>& names,
                 const Choices& choices, const std::function<void(std::vector<std::string>)>& set);

/// The fields change `plan`, which must outlive them.
void addPlanFields(Fields& fields, balance::Plan& plan, const Scenario& scenario, int mostGames = limits::games);

/// Takes out the bots and heroes that this scenario does not have.
void fitLineup(balance::Lineup& lineup, const Scenario& scenario);

} // namespace hexwright
