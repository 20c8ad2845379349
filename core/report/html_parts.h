#pragma once

#include "view/report.h"

#include <QImage>

namespace hexwright {

/// All words pass through here, for an element or for an attribute in double quotes.
QString htmlText(const Message& message);
QString htmlElement(const QString& name, const QString& content, const QString& classes = {});
/// Stands before words that say the same.
QString htmlSign(const QString& sign);
QString htmlStatement(const QString& element, const Statement& statement, const QString& classes = {});
QString htmlTable(const ReportTable& table);
/// Its table and its statements.
QString htmlWords(const ReportSection& section);
QString htmlImage(const QImage& image, QSize size, const Message& meaning);
/// In the user's language, with `title` as its heading. It needs no other file and runs no script.
QByteArray htmlPage(const Message& title, const QString& body, const QString& classes = {});

} // namespace hexwright
