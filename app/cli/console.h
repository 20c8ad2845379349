#pragma once

#include "cli/command.h"
#include "serial/json_writer.h"

namespace hexwright::cli {

// Each function that takes text writes its control characters as \x1b, so that a name cannot steer the terminal.

/// A line on standard output, after two spaces for each level of `indent`.
void printLine(const QString& text = {}, int indent = 0);
/// The same, as a sentence.
void printLine(const Message& message, int indent = 0);

/// Columns on standard output, each as wide as its longest cell.
void printTable(const std::vector<QStringList>& rows, int indent);
void printTable(const std::vector<Message>& headings, std::vector<QStringList> rows, int indent = 0);

/// JSON on standard output, as it is.
void printJson(std::string_view json);
void printJson(const JsonLine& object);

/// `object` under --json, or else the sentences.
void printAnswer(const Arguments& arguments, const JsonLine& object, const std::vector<Message>& sentences);

// On standard error.
void printNotices(const Notices& notices, const QString& aboutFile = {});
void printError(const Message& message);

/// Throws an Error if any of the output could not be written.
void flushOutput();

} // namespace hexwright::cli
