#pragma once

#include <QDate>
#include <QString>

namespace hexwright {

/// As much of a cell's format as decides what its number means. Marks for thousands, currencies and other words are
/// dropped, and dates and times have one spelling.
struct NumberFormat {
    enum class Kind { Plain, Percent, Date, DateAndTime, Time, Duration };

    /// Past these, a formula's result is mostly noise.
    static constexpr int mostDecimals = 10;

    Kind kind = Kind::Plain;
    int decimals = mostDecimals;
    int digits = 1; ///< at least, before the point

    /// For a code such as “0.0%” or “d mmm yyyy”.
    static NumberFormat ofCode(QString code);
    /// For one that .xlsx names by a number.
    static NumberFormat builtIn(int id);
    /// The one by which `value` comes to be shown as `shown`.
    static NumberFormat showing(double value, const QString& shown);

    /// A date or a time counts days from `dayZero`.
    [[nodiscard]] QString text(double value, QDate dayZero = {}) const;
};

} // namespace hexwright
