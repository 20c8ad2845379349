#include "linked/table_import.h"

#include "base/spelling.h"
#include "formats/cards/card_table.h"
#include "linked/card_marks.h"
#include "linked/edited_tables.h"
#include "linked/link_consent.h"
#include "playlog/playtest_table.h"

#include <QFileInfo>

namespace hexwright {
namespace {

FileLink linkOfSource(LinkKind kind, const TableSource& source)
{
    return {kind, QFileInfo(source.path).absoluteFilePath(), source.sheetName(), source.hash,
            source.encoding.toStdString()};
}

} // namespace

std::vector<TableSource> chooseCardTables(std::span<const TableSource> all, std::span<const std::string> sheets,
                                          const ColumnChoices& choices, Notices& notices)
{
    const auto check = [&](const TableSource& source) {
        if (holdsPlaytests(source))
            throw Error(Message::tr("it looks like a table of playtests"));
        checkHoldsCards(source, choices);
    };
    return chooseTables(all, sheets, check, notices);
}

std::vector<FileLink> importLinkableDecks(Project& project, std::span<DeckImport> imports, const std::string& scenario)
{
    std::vector<FileLink> links;
    const auto link = [&](std::size_t place, const Project& /*before*/, const std::vector<std::string>& ids) {
        const DeckImport& import = imports[place];
        FileLink& made = links.emplace_back(linkOfDeck(import));
        const HeldMarks held(project, import.deck);
        std::vector<LinkedCard> rows = marksOfRows(*import.rows.table);
        for (std::size_t row = 0; row < rows.size(); ++row) {
            for (const auto& [key, hash] : held.of(ids[row])) {
                if (rows[row].cells.contains(key))
                    rows[row].values[key] = hash;
            }
            made.cards[ids[row]] = std::move(rows[row]);
        }
    };
    importDecks(project, imports, scenario, link);
    return links;
}

FileLink linkOfDeck(const DeckImport& import)
{
    FileLink link = linkOfSource(LinkKind::Cards, import.source);
    link.deck = import.deck;
    link.pictures = import.rows.table->pictures;
    return link;
}

FileLink linkOfPicture(const PictureFile& picture)
{
    return {.file = QFileInfo(picture.path).absoluteFilePath(), .hash = std::string(picture.content.key())};
}

FileLink linkOfPlaytests(const TableSource& source, const Project& project, const std::string& scenario)
{
    FileLink link = linkOfSource(LinkKind::Playtests, source);
    for (const Shared<ProjectScenario>& each : project.scenarios) {
        if (sameIgnoringCase(each->name, scenario) && link.scenario != scenario)
            link.scenario = each->name;
    }
    return link;
}

void settleLinks(Project& project, const QString& projectPath, std::span<const FileLink> links, bool wanted)
{
    for (FileLink link : links) {
        link.file = linkFileFor(projectPath, pathOfLink(projectPath, link));
        // A pipe cannot be read again.
        if (wanted && QFileInfo(pathOfLink(projectPath, link)).isFile())
            setLink(project, projectPath, std::move(link));
        else
            removeLink(link).change(project);
    }
}

void noteImported(const QString& projectPath, std::span<const FileLink> links)
{
    QStringList files;
    for (const FileLink& link : links) {
        files += filesToAllowFor(projectPath, link);
        if (link.kind == LinkKind::Cards && link.sheet.empty())
            noteKnownTable(pathOfLink(projectPath, link), link.hash);
    }
    allowLinks(projectPath, files);
}

} // namespace hexwright
