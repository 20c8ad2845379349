#include "report/result_files.h"

#include "files/files.h"
#include "report/html_report.h"

#include <QFileInfo>

namespace hexwright {

ResultFormat resultFormatOf(const QString& path)
{
    if (const auto format = fromName<ResultFormat>(QFileInfo(path).suffix().toStdString()))
        return *format;
    throw Error(Message::tr("a result is written as .json, .csv or .html"), {}, path.toStdString());
}

void writeResultFile(const ResultForms& result, const QString& path)
{
    NamedBytes file{path};
    switch (resultFormatOf(path)) {
    case ResultFormat::Json: file.bytes = QByteArray::fromStdString(result.json); break;
    case ResultFormat::Csv: file.bytes = csvBytes(result.csv); break;
    case ResultFormat::Html: file.bytes = htmlReport(result.report); break;
    }
    writeFiles(std::span(&file, 1));
}

} // namespace hexwright
