#include "formats/formats.h"

#include "formats/m0/m0_format.h"
#include "formats/wesnoth/wesnoth_format.h"
#include "qtbase/paths.h"
#include "table/workbook/workbook.h"

#include <QDir>
#include <QFileInfo>

namespace hexwright {

Format jsonFormat();
Format csvFormat();
Format tsvFormat();
Format workbookFormat();
Format tmxFormat();
Format tmjFormat();
Format pngFormat();
Format svgFormat();
Format printFormat();
Format cardPicturesFormat();
Format tabletopFormat();
Format unrealFormat();
Format godot4Format();
Format godot3Format();
Format htmlFormat();

namespace {

/// The format that `id` names or, without one, that the extension implies, among those that have `function`.
const Format& formatFor(const QString& path, const QString& id, auto Format::* function)
{
    const QString extension = QFileInfo(path).suffix();
    QStringList ids;
    QStringList extensions;
    for (const Format& format : formats()) {
        if (format.*function == nullptr)
            continue;
        // A format answers to its extensions too.
        if (format.id == id.toLower() || format.extensions.contains(id.isEmpty() ? extension : id, Qt::CaseInsensitive))
            return format;
        ids += format.id;
        extensions += format.extensions;
    }
    extensions.removeDuplicates();
    if (!id.isEmpty()) {
        throw Error(Message::tr("there is no format “%1”; the formats are %2")
                        .arg(id.toStdString())
                        .arg(ids.join(", ").toStdString()));
    }
    throw Error(Message::tr("this is not a kind of scenario file that Hexwright knows; their names end in .%1")
                    .arg(extensions.join(", .").toStdString()));
}

const Format& formatToRead(const ReadRequest& request)
{
    for (const Format& format : formats()) {
        if (format.recognises != nullptr &&
            format.extensions.contains(QFileInfo(request.path).suffix(), Qt::CaseInsensitive) &&
            format.recognises(request.bytes))
            return format;
    }
    return formatFor(request.path, {}, &Format::read);
}

void checkChoices(const Format& format, const Scenario& scenario, const ExportChoices& choices)
{
    const auto refuse = [&](std::string_view what) {
        throw Error(Message::tr("the format %1 has no use for --%2").arg(format.id.toStdString()).arg(what));
    };
    for (const auto& [id, value] : choices.options) {
        const auto spec = std::ranges::find(format.options, id, &OptionSpec::id);
        if (spec == format.options.end())
            refuse(id);
        std::ignore = spec->parse(optionText(value));
    }
    if (!choices.assets.empty() && !format.assetHelp)
        refuse("map");
    if (!choices.deck.empty() && !format.takesDeck)
        refuse("deck");
    if (!choices.deck.empty() && std::ranges::count(scenario.decks, choices.deck, &Deck::name) == 0)
        throw Error(Message::tr("there is no deck “%1”").arg(choices.deck));
}

} // namespace

std::span<const Format> formats()
{
    static const std::vector<Format> all{
        jsonFormat(),     m0Format(),     wesnothFormat(), csvFormat(),    tsvFormat(),   workbookFormat(),
        tmxFormat(),      tmjFormat(),    pngFormat(),     svgFormat(),    printFormat(), cardPicturesFormat(),
        tabletopFormat(), unrealFormat(), godot4Format(),  godot3Format(), htmlFormat(),
    };
    return all;
}

ReadScenario readScenarioFile(const QString& path, const QString& encoding)
{
    refuseOtherWorkbooks(path);
    ReadScenario read;
    readFileWith(path, read.notices, [&](const QByteArray& bytes) {
        const ReadRequest request{bytes, path, encoding};
        read = formatToRead(request).read(request);
    });
    if (read.scenario.name.empty())
        read.scenario.name = QFileInfo(path).completeBaseName().toStdString();
    return read;
}

const Format& formatToWrite(const QString& path, const QString& id)
{
    return *namingFile(path, [&] { return &formatFor(path, id, &Format::write); });
}

WrittenScenario prepareExport(const Scenario& scenario, const QString& path, const ExportChoices& choices,
                              const std::string& revision, const Progress& progress,
                              std::span<const NamedBytes> pending, std::span<const std::string> questions)
{
    return namingFile(path, [&] {
        checkFolderOf(path);
        const QFileInfo file(path);
        const Format& format = formatToWrite(path, choices.format);
        checkChoices(format, scenario, choices);
        WrittenScenario written = format.write(
            {scenario, file.fileName(), choices, revision, file.absolutePath(), progress, pending, questions});
        for (NamedBytes& each : written.files)
            each.name =
                QDir::cleanPath(file.dir().filePath(each.namedByHash ? each.name : QFileInfo(each.name).fileName()));
        for (const auto& [type, asset] : choices.assets) {
            if (!findTileType(scenario.tileTypes, type))
                written.leftOut.push_back(
                    {Message::tr("the mapping names “%1”, which is no tile type here").arg(type)});
        }
        for (Diagnostic& notice : written.leftOut)
            notice.file = path.toStdString();
        return written;
    });
}

Notices writeScenarioFile(const Scenario& scenario, const QString& path, const ExportChoices& choices)
{
    const WrittenScenario written = prepareExport(scenario, path, choices);
    writeFiles(written.files);
    return written.leftOut;
}

} // namespace hexwright
