#include "table/table_source.h"

#include "base/spelling.h"
#include "files/files.h"
#include "model/asset.h"
#include "qtbase/paths.h"
#include "qtbase/text.h"
#include "table/workbook/workbook.h"

namespace hexwright {
namespace {

bool isTabular(const Sheet& sheet)
{
    return std::ranges::count_if(sheet.rows, [](const TableRow& row) { return row.cells.size() > 1; }) > 1;
}

/// Empty if there is none.
Message reasonToSkip(const TableSource& source, const CheckTable& check)
{
    if (source.sheet->hidden)
        return Message::tr("it is hidden");
    try {
        check(source);
        return {};
    } catch (const Error& error) {
        return Diagnostic{error.diagnostic().cause, error.diagnostic().place}.message();
    }
}

} // namespace

std::string TableSource::sheetName() const
{
    return sheet ? sheet->name : std::string();
}

QString TableSource::label() const
{
    return labelOfTable(path, sheetName());
}

QString labelOfTable(const QString& path, const std::string& sheet)
{
    return sheet.empty() ? path : path + u'[' + qstring(sheet) + u']';
}

std::vector<TableSource> tablesIn(const QString& path, const QString& encoding)
{
    refuseOtherWorkbooks(path);
    return tablesIn(path, encoding, readFile(path));
}

std::vector<TableSource> tablesIn(const QString& path, const QString& encoding, const QByteArray& bytes)
{
    const std::string hash(Asset::fromBytes(bytes.toStdString()).key());
    if (!isWorkbookPath(path) && !looksLikeWorkbook(bytes))
        return {{path, encoding, hash, bytes}};
    std::vector<TableSource> tables;
    for (Sheet& sheet : namingFile(path, [&] { return readWorkbook(bytes); }))
        tables.push_back({path, {}, hash, {}, std::make_shared<const Sheet>(std::move(sheet))});
    if (tables.empty())
        throw Error(Message::tr("the file has no sheet with a table"), {}, path.toStdString());
    return tables;
}

TableSource sheetNamed(std::span<const TableSource> all, const std::string& name)
{
    const std::string file = all.front().path.toStdString();
    if (!all.front().sheet)
        throw Error(Message::tr("only a workbook has sheets"), {}, file);
    const auto found =
        std::ranges::find_if(all, [&](const TableSource& each) { return sameIgnoringCase(each.sheet->name, name); });
    if (found != all.end())
        return *found;
    std::vector<std::string_view> names;
    for (const TableSource& each : all)
        names.push_back(each.sheet->name);
    throw Error(Message::tr("there is no sheet “%1”; it has %2").arg(name).arg(joined(names)), {}, file);
}

std::vector<TableSource> chooseTables(std::span<const TableSource> all, std::span<const std::string> names,
                                      const CheckTable& check, Notices& notices)
{
    std::vector<TableSource> chosen;
    for (const std::string& name : names)
        chosen.push_back(sheetNamed(all, name));
    if (!names.empty())
        return chosen;
    if (!all.front().sheet)
        return {all.front()};
    std::vector<Message> reasons;
    for (const TableSource& source : all)
        reasons.push_back(reasonToSkip(source, check));
    const bool nonePasses = std::ranges::none_of(reasons, &Message::empty);
    for (std::size_t place = 0; place < all.size(); ++place) {
        const Sheet& sheet = *all[place].sheet;
        if (reasons[place].empty() || (nonePasses && !sheet.hidden && (isTabular(sheet) || !sheet.faults.empty()))) {
            chosen.push_back(all[place]);
        } else if (!sheet.rows.empty() || !sheet.faults.empty()) {
            notices.push_back({Message::tr("the sheet “%1” is left out: %2").arg(sheet.name).arg(reasons[place]),
                               {},
                               all[place].path.toStdString()});
        }
    }
    if (chosen.empty())
        throw Error(Message::tr("the file has no sheet with a table"), {}, all.front().path.toStdString());
    return chosen;
}

} // namespace hexwright
