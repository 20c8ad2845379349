#include "table/workbook/number_format.h"

#include <QLocale>
#include <QRegularExpression>

#include <cmath>
#include <map>

namespace hexwright {
namespace {

/// Spreadsheets keep fifteen digits, and round a half away from zero.
QString roundedText(double value, int decimals)
{
    constexpr int keptDigits = 15;
    const auto kept = [](double number) { return QString::number(number, 'g', keptDigits).toDouble(); };
    const double scale = std::pow(10.0, decimals);
    const double rounded = std::abs(value) < 1e15 ? kept(std::round(kept(value * scale)) / scale) : value;
    return QString::number(rounded == 0 ? 0.0 : rounded, 'f', QLocale::FloatingPointShortest);
}

QString clockText(qint64 seconds, int hourDigits)
{
    const QChar zero = u'0';
    return QStringLiteral("%1:%2:%3")
        .arg(seconds / 3600, hourDigits, 10, zero)
        .arg(seconds / 60 % 60, 2, 10, zero)
        .arg(seconds % 60, 2, 10, zero);
}

/// Without the zeros at either end, which a format may add or drop.
QString significantDigits(QString text)
{
    static const QRegularExpression others(R"([^0-9])");
    static const QRegularExpression zeros(R"(\A0+|0+\z)");
    return text.remove(others).remove(zeros);
}

} // namespace

NumberFormat NumberFormat::ofCode(QString code)
{
    constexpr qsizetype longestCode = 255;
    static const QRegularExpression words(R"("[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]|general)");
    static const QRegularExpression clock(R"([hs]|\[m)");
    static const QRegularExpression inexact(R"(e[-+]|/|[0#?],+(?![0#?,]))");
    static const QRegularExpression places(R"((?<whole>[0#?,]*[0#?]|(?=\.[0#?]))(\.(?<part>[0#?]*))?)");
    code = code.left(longestCode).toLower().remove(words).section(u';', 0, 0);
    if (code.contains(u'y') || code.contains(u'd'))
        return {code.contains(clock) ? Kind::DateAndTime : Kind::Date};
    if (code.contains(clock))
        return {code.contains(u'[') ? Kind::Duration : Kind::Time};
    if (code.contains(u'm'))
        return {Kind::Date};
    NumberFormat format{code.contains(u'%') ? Kind::Percent : Kind::Plain};
    if (const QRegularExpressionMatch match = places.match(code); match.hasMatch() && !code.contains(inexact)) {
        format.decimals = std::min(mostDecimals, static_cast<int>(match.capturedLength("part")));
        format.digits = static_cast<int>(match.captured("whole").count(u'0'));
    }
    return format;
}

NumberFormat NumberFormat::builtIn(int id)
{
    // ECMA-376, part 1, 18.8.30. Each entry holds up to the next.
    static const std::map<int, const char*> codes{
        {1, "0"},      {2, "0.00"}, {3, "0"},  {4, "0.00"},  {5, "0"},    {7, "0.00"},  {9, "0%"},
        {10, "0.00%"}, {11, ""},    {14, "d"}, {18, "h"},    {22, "d h"}, {23, ""},     {27, "d"},
        {32, "h"},     {36, "d"},   {37, "0"}, {39, "0.00"}, {41, "0"},   {43, "0.00"}, {45, "h"},
        {46, "[h]"},   {47, "h"},   {48, ""},  {50, "d"},    {59, ""}};
    return id < 1 ? NumberFormat() : ofCode(std::prev(codes.upper_bound(id))->second);
}

NumberFormat NumberFormat::showing(double value, const QString& shown)
{
    static const QRegularExpression digit("[0-9]");
    static const QRegularExpression padded(R"(\A0[0-9]{1,20}\z)");
    NumberFormat format{shown.contains(u'%') ? Kind::Percent : Kind::Plain};
    if (shown.contains(padded))
        format.digits = static_cast<int>(shown.size());
    if (!shown.contains(digit))
        return format;
    const QString digits = significantDigits(shown);
    for (NumberFormat fewer = format; fewer.decimals >= 0; --fewer.decimals) {
        if (significantDigits(fewer.text(value)) == digits)
            return fewer;
    }
    return format;
}

QString NumberFormat::text(double value, QDate dayZero) const
{
    constexpr double lastDay = 2'958'465; // the end of the year 9999
    constexpr qint64 secondsADay = 86'400;
    if (kind == Kind::Percent)
        return roundedText(value * 100, decimals) + u'%';
    if (kind == Kind::Plain || !(value >= 0 && value <= lastDay)) {
        const QString number = roundedText(value, decimals);
        return value < 0 || number.contains(u'.') ? number : number.rightJustified(digits, u'0');
    }
    const qint64 seconds = std::llround(value * secondsADay);
    if (kind == Kind::Time || kind == Kind::Duration)
        return clockText(kind == Kind::Time ? seconds % secondsADay : seconds, 1);
    const QString date = dayZero.addDays(seconds / secondsADay).toString(Qt::ISODate);
    return kind == Kind::Date ? date : date + u' ' + clockText(seconds % secondsADay, 2);
}

} // namespace hexwright
