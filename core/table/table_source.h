#pragma once

#include "base/error.h"

#include <QString>

#include <memory>
#include <span>

namespace hexwright {

struct Sheet;

/// One table in a file that has been read: all of a text file, or a sheet of a workbook. Copies share its content.
struct TableSource {
    QString path;
    QString encoding; ///< of a text that does not say its own; empty for UTF-8
    std::string hash; ///< of the whole file, as Asset::key()
    QByteArray text;
    std::shared_ptr<const Sheet> sheet;

    /// Empty for a text file.
    [[nodiscard]] std::string sheetName() const;
    /// What messages call it.
    [[nodiscard]] QString label() const;
};

/// “cards.csv”, or “game.xlsx[Gear]”.
QString labelOfTable(const QString& path, const std::string& sheet);

// These throw an Error that names the file and the cause. There is at least one table in what they return.

std::vector<TableSource> tablesIn(const QString& path, const QString& encoding = {});
std::vector<TableSource> tablesIn(const QString& path, const QString& encoding, const QByteArray& bytes);

/// Case does not count.
TableSource sheetNamed(std::span<const TableSource> all, const std::string& name);

/// Throws an Error with the cause if the table is not of the wanted kind.
using CheckTable = std::function<void(const TableSource&)>;

/// The sheets that `names` has. Without names, those that are visible and pass the check or, if none does, those that
/// look like any table. A notice tells of each that is left out unasked.
std::vector<TableSource> chooseTables(std::span<const TableSource> all, std::span<const std::string> names,
                                      const CheckTable& check, Notices& notices);

} // namespace hexwright
