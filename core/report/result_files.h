#pragma once

#include "balance/judging.h"
#include "table/csv_writer.h"

#include <QString>

namespace hexwright {

/// One result of games, in each form that it is shown or written in.
struct ResultForms {
    Report report;
    std::string json;
    std::vector<CsvRow> csv; ///< the header first; numbers plain, and headings in English, for other programs
};

ResultForms formsOf(const balance::BatchResult& result, const std::optional<balance::Pace>& pace);

enum class ResultFormat { Json, Csv, Html };

constexpr auto namesOf(ResultFormat /*tag*/)
{
    return std::to_array<std::string_view>({"json", "csv", "html"});
}

/// By its extension. Throws an Error for another.
ResultFormat resultFormatOf(const QString& path);

/// HTML needs a QGuiApplication.
void writeResultFile(const ResultForms& result, const QString& path);

} // namespace hexwright
