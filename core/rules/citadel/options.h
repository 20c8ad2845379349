#pragma once

#include "model/option_table.h"

namespace hexwright::citadel {

struct Settings {
    int levels = 7;
    int climb = 1;
    int reach = 1;
    int mines = 3;
    int mineLead = 2;
};

const OptionTable<Settings>& optionTable();

} // namespace hexwright::citadel
