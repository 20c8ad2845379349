#include "cli/console.h"

#include "qtbase/text.h"

#include <iostream>
#include <map>

namespace hexwright::cli {
namespace {

QString printable(const QString& text)
{
    QString shown;
    for (const QChar letter : text) {
        if (letter.category() == QChar::Other_Control)
            shown += QStringLiteral("\\x%1").arg(static_cast<int>(letter.unicode()), 2, 16, QChar('0'));
        else
            shown += letter;
    }
    return shown;
}

void printToStderr(const Message& message)
{
    std::cerr << "hexwright: " + printable(translated(message)).toStdString() + '\n';
}

} // namespace

void printLine(const QString& text, int indent)
{
    std::cout << QString(2 * indent, ' ').append(printable(text)).toStdString() << '\n';
}

void printLine(const Message& message, int indent)
{
    printLine(sentence(message), indent);
}

void printTable(const std::vector<QStringList>& rows, int indent)
{
    std::map<qsizetype, qsizetype> widths;
    for (const QStringList& row : rows) {
        for (qsizetype column = 0; column + 1 < row.size(); ++column)
            widths[column] = std::max(widths[column], printable(row[column]).size() + 2);
    }
    for (const QStringList& row : rows) {
        QString line;
        for (qsizetype column = 0; column < row.size(); ++column)
            line += printable(row[column]).leftJustified(column + 1 < row.size() ? widths[column] : 0);
        printLine(line, indent);
    }
}

void printTable(const std::vector<Message>& headings, std::vector<QStringList> rows, int indent)
{
    std::ranges::transform(headings, std::back_inserter(*rows.emplace(rows.begin())), translated);
    printTable(rows, indent);
}

void printJson(std::string_view json)
{
    std::cout << json;
}

void printJson(const JsonLine& object)
{
    printJson(object.json() + '\n');
}

void printAnswer(const Arguments& arguments, const JsonLine& object, const std::vector<Message>& sentences)
{
    if (arguments.has(jsonFlag)) {
        printJson(object);
        return;
    }
    for (const Message& line : sentences)
        printLine(line);
}

void printNotices(const Notices& notices, const QString& aboutFile)
{
    for (Diagnostic notice : notices) {
        if (!aboutFile.isEmpty())
            notice.file = aboutFile.toStdString();
        printToStderr(Message::tr("notice: %1").arg(notice.message()));
    }
}

void printError(const Message& message)
{
    printToStderr(Message::tr("error: %1").arg(message));
}

void flushOutput()
{
    if (!std::cout.flush())
        throw Error(Message::tr("the standard output cannot be written"));
}

} // namespace hexwright::cli
