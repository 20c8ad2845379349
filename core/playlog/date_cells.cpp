#include "playlog/playtest_cells.h"
#include "table/cell_text.h"

#include "qtbase/text.h"

#include <QDate>
#include <QLocale>
#include <QRegularExpression>

namespace hexwright {
namespace {

constexpr int monthsInYear = 12;

/// Without the weekday before it and the time after it.
QString bareDate(std::string_view cell)
{
    static const QRegularExpression around(
        R"(^'|^(mo|tu|we|th|fr|sa|su|di|mi|do|so)[a-z]*\.?,? |)"
        R"((t|,? (at |um )?)\d{1,2}(:\d\d(:\d\d([.,]\d+)?)?| ?[ap]m| uhr))"
        R"(( ?[ap]\.?m\.?)?( ?(z|uhr|utc|gmt|[a-z]{2,3}t))?( ?[-+]\d\d(:?\d\d)?)?$)");
    return plainCell(cell).remove(around);
}

/// 3/4/26 or 3-4-2026. With dashes and a short year, the year could also be first.
QRegularExpressionMatch eitherWayRound(const QString& text)
{
    static const QRegularExpression pattern(R"(^(?|(\d\d?)/(\d\d?)/(\d\d|\d{4})|(\d\d?)-(\d\d?)-(\d{4}))$)");
    return pattern.match(text);
}

/// A number, or an English or German name, whole or shortened. 0 if it is neither.
int monthOf(const QString& text)
{
    for (const QLocale& locale : {QLocale(QLocale::English), QLocale(QLocale::German)}) {
        for (int month = 1; month <= monthsInYear && text.size() >= 3; ++month) {
            if (locale.monthName(month).startsWith(text, Qt::CaseInsensitive))
                return month;
        }
    }
    return text == "mrz" ? 3 : text.toInt();
}

QDate dateFrom(const QString& year, const QString& month, const QString& day)
{
    const int number = year.toInt();
    const int century = number < 70 ? 2000 : 1900;
    return {year.size() == 2 ? century + number : number, monthOf(month), day.toInt()};
}

/// QLocale::toDate() of Qt 6.4 reads 14.3.26 as 1926, and refuses “Sept”, “14th”, “Okt” and 29.2.00.
QDate unambiguousDate(const QString& text)
{
    static const std::array patterns{
        QRegularExpression(R"(^(?<y>\d{4})[-/. ](?<m>\d\d?|\p{L}+)[-/. ](?<d>\d\d?)$)"),
        QRegularExpression(R"(^(?<y>(19|20)\d\d)(?<m>\d\d)(?<d>\d\d)$)"),
        QRegularExpression(R"(^(?<d>\d\d?)\. ?(?<m>\d\d?)\. ?(?<y>\d\d|\d{4})$)"),
        QRegularExpression(R"(^(?<d>\d\d?)(st|nd|rd|th)?( of)?[-/. ]*(?<m>\p{L}+)[-/., ]*(?<y>\d\d|\d{4})$)"),
        QRegularExpression(R"(^(?<m>\p{L}+)[-/. ]*(?<d>\d\d?)(st|nd|rd|th)?[-/, ]+(?<y>\d\d|\d{4})$)")};
    for (const QRegularExpression& pattern : patterns) {
        if (const QRegularExpressionMatch match = pattern.match(text); match.hasMatch())
            return dateFrom(match.captured("y"), match.captured("m"), match.captured("d"));
    }
    // A spreadsheet's count of days, from a cell that has lost its format.
    static const QRegularExpression serial(R"(^([345]\d{4})([.,]\d+)?$)");
    const QRegularExpressionMatch days = serial.match(text);
    return days.hasMatch() ? QDate(1899, 12, 30).addDays(days.captured(1).toInt()) : QDate();
}

} // namespace

DateOrder dateOrderOf(std::string_view cell)
{
    const QRegularExpressionMatch match = eitherWayRound(bareDate(cell));
    const bool firstIsDay = match.captured(1).toInt() > monthsInYear;
    const bool secondIsDay = match.captured(2).toInt() > monthsInYear;
    if (firstIsDay == secondIsDay)
        return DateOrder::Unknown;
    return firstIsDay ? DateOrder::DayFirst : DateOrder::MonthFirst;
}

std::string dateOfCell(std::string_view cell, DateOrder order)
{
    if (plainCell(cell).isEmpty())
        return {};
    const QString text = bareDate(cell);
    QDate date;
    if (const QRegularExpressionMatch match = eitherWayRound(text); match.hasMatch()) {
        const QDate dayFirst = dateFrom(match.captured(3), match.captured(2), match.captured(1));
        const QDate monthFirst = dateFrom(match.captured(3), match.captured(1), match.captured(2));
        if (order == DateOrder::Unknown && dayFirst.isValid() && monthFirst.isValid() && dayFirst != monthFirst) {
            throw AmbiguousCell(
                Message::tr("“%1” could be %2 or %3, as nothing shows whether the day or the month comes "
                            "first; write it in one of these ways")
                    .arg(cell)
                    .arg(dayFirst.toString(Qt::ISODate).toStdString())
                    .arg(monthFirst.toString(Qt::ISODate).toStdString()));
        }
        date = order == DateOrder::MonthFirst || (order == DateOrder::Unknown && !dayFirst.isValid()) ? monthFirst
                                                                                                      : dayFirst;
    } else {
        date = unambiguousDate(text);
    }
    if (!date.isValid())
        throw Error(Message::tr("“%1” is not a date; write it as 2026-03-14").arg(cell));
    return date.toString(Qt::ISODate).toStdString();
}

} // namespace hexwright
