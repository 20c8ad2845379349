#include "report/html_parts.h"

#include "formats/picture/svg_values.h"
#include "qtbase/text.h"
#include "qtbase/translations.h"
#include "report/html_style.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace hexwright {
namespace {

bool holdsNumbers(const ReportTable& table, std::size_t column)
{
    static const QRegularExpression number(QStringLiteral("^([-+−±]?\\d|–?$)"));
    return column > 0 && std::ranges::all_of(table.rows, [&](const std::vector<Statement>& row) {
               return column >= row.size() || translated(row[column].text).contains(number);
           });
}

} // namespace

QString htmlText(const Message& message)
{
    return svgText(translated(message).simplified()).toHtmlEscaped();
}

QString htmlElement(const QString& name, const QString& content, const QString& classes)
{
    const QString attribute = classes.isEmpty() ? QString() : QStringLiteral(" class=\"%1\"").arg(classes);
    return QStringLiteral("<%1%2>%3</%1>\n").arg(name, attribute, content);
}

QString htmlSign(const QString& sign)
{
    return R"(<span class="sign" aria-hidden="true">)" + sign + "</span>";
}

QString htmlStatement(const QString& element, const Statement& statement, const QString& classes)
{
    static const std::map<Tone, std::pair<QString, QString>> looks{
        {Tone::Good, {"good", "✓"}}, {Tone::Bad, {"bad", "✗"}}, {Tone::Doubtful, {"doubtful", "?"}}};
    const auto look = looks.find(statement.tone);
    if (look == looks.end())
        return htmlElement(element, htmlText(statement.text), classes);
    const auto& [name, sign] = look->second;
    return htmlElement(element, htmlSign(sign) + htmlText(statement.text), (classes + u' ' + name).trimmed());
}

QString htmlTable(const ReportTable& table)
{
    QStringList classes;
    QString head;
    for (std::size_t column = 0; column < table.headings.size(); ++column) {
        classes << (holdsNumbers(table, column) ? "number" : "");
        head += htmlElement("th", htmlText(table.headings[column]), classes.back());
    }
    // A figure may part from its interval in a narrow column, but the interval stays whole.
    static const QRegularExpression interval(QStringLiteral(R"((\([^()<>]*\))(?=</td>))"));
    QString body;
    for (const std::vector<Statement>& row : table.rows) {
        QString cells;
        for (qsizetype column = 0; column < std::ssize(row); ++column) {
            QString cell = htmlStatement("td", row[column], classes.value(column));
            cells +=
                classes.value(column).isEmpty() ? cell : cell.replace(interval, R"(<span class="range">\1</span>)");
        }
        body += htmlElement("tr", cells);
    }
    return htmlElement("div",
                       htmlElement("table", htmlElement("thead", htmlElement("tr", head)) + htmlElement("tbody", body)),
                       "table");
}

QString htmlWords(const ReportSection& section)
{
    QString html = section.table.rows.empty() ? QString() : htmlTable(section.table);
    for (const Statement& statement : section.statements)
        html += htmlStatement("p", statement);
    return html;
}

QString htmlImage(const QImage& image, QSize size, const Message& meaning)
{
    return QStringLiteral(R"(<img width="%1" height="%2" alt="%3" src="%4">)")
        .arg(QString::number(size.width()), QString::number(size.height()), htmlText(meaning), pngDataUri(image));
}

QByteArray htmlPage(const Message& title, const QString& body, const QString& classes)
{
    const QString language = languages().key(QCoreApplication::translate("Language", "English"), QStringLiteral("en"));
    return QStringLiteral(R"(<!DOCTYPE html>
<html lang="%1">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>%2</title>
<style>%3</style>
</head>
<body>
%4</body>
</html>
)")
        .arg(language, htmlText(title), QString::fromUtf8(htmlStyleSheet),
             htmlElement("main", htmlElement("h1", htmlText(title)) + body, classes))
        .toUtf8();
}

} // namespace hexwright
