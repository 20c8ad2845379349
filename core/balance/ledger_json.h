#pragma once

#include "balance/result.h"
#include "serial/json_fields.h"
#include "serial/json_lines.h"

namespace hexwright::balance {

void writeLedger(JsonLines& lines, const BatchResult& result);
/// Takes the result's scenario and its number of games. A result of 1.0.0 has no ledger.
Ledger readLedger(JsonFields& fields, const BatchResult& result);

} // namespace hexwright::balance
