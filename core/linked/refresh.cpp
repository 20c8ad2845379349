#include "linked/refresh.h"

#include "formats/cards/card_table.h"
#include "linked/deck_update.h"
#include "linked/link_consent.h"
#include "linked/table_import.h"
#include "links/picture_uses.h"
#include "model/limits.h"
#include "playlog/playtest_table.h"
#include "qtbase/text.h"
#include "render/pictures.h"

#include <QFileInfo>

namespace hexwright {
namespace {

/// Empty unless it is an ordinary file that can be read.
std::string hashOfLinkedFile(const QString& path)
{
    try {
        return QFileInfo(path).isFile() ? std::string(Asset::fromBytes(readFile(path).toStdString()).key()) : "";
    } catch (const Error&) {
        return {};
    }
}

/// A sprite's part and place were measured on the picture that it has.
void checkSpritesFit(std::span<const TileType> types, std::string_view oldKey, const Picture& picture)
{
    const auto sizeOf = [](const Picture& each) { return imageOf(each, limits::pictureSide).size(); };
    const auto misfits = [&](const Sprite& sprite) {
        if (sprite.picture.key() != oldKey || (sprite.part.empty() && sprite.place.empty()))
            return false;
        const QSize was = sizeOf(sprite.picture);
        const QSize now = sizeOf(picture);
        return sprite.part.empty() ? was.width() * now.height() != was.height() * now.width() : was != now;
    };
    for (const TileType& type : types) {
        if (std::ranges::any_of(type.art.variants, misfits) || std::ranges::any_of(type.art.edges, misfits)) {
            throw Error(Message::tr("it has another size now, so it no longer fits “%1”; load it as art again")
                            .arg(type.title()));
        }
    }
}

class LinkRefresher {
public:
    LinkRefresher(const Project& project, QString projectPath, const RefreshChoices& choices)
        : m_path(std::move(projectPath)), m_choices(choices), m_result{project}
    {
        for (FileLink& link : fileLinks(project))
            m_links[pathOfLink(m_path, link)].push_back(std::move(link));
    }

    LinkRefresh refresh(const Progress& progress)
    {
        const Project before = m_result.project;
        for (const auto& [path, links] : m_links) {
            progress.report(std::ssize(m_result.files), std::ssize(m_links));
            if (m_choices.only && !m_choices.only->contains(path))
                continue;
            LinkedFile& file = m_result.files.emplace_back(LinkedFile{path});
            try {
                file.state = look(file, links);
            } catch (const Error& error) {
                file.state = LinkState::Faulty;
                file.problem = error.inFile(path.toStdString()).diagnostic();
            }
        }
        replacePictures();
        Project after = m_result.project;
        after.settings = before.settings;
        std::ranges::move(differences(before, after), std::back_inserter(m_result.changes));
        // That a scenario gets a deck's cards, and loses them, goes without saying.
        std::erase_if(m_result.changes, [](const Difference& each) {
            return !each.scenario.empty() && each.what == "card" && each.change != Change::Changed;
        });
        return std::move(m_result);
    }

private:
    /// Whether the file and the pictures that it names are as they were.
    bool isCurrent(const FileLink& link)
    {
        const QStringList files = filesOfLink(m_path, link);
        auto file = files.begin();
        const auto isSame = [&](const std::string& hash) {
            const auto [known, isNew] = m_hashes.try_emplace(*file++);
            if (isNew)
                known->second = hashOfLinkedFile(known->first);
            return known->second == hash;
        };
        return isSame(link.hash) && std::ranges::all_of(link.pictures | std::views::values, isSame);
    }

    [[nodiscard]] QStringList notAllowed(std::span<const FileLink> links) const
    {
        QStringList files;
        for (const FileLink& link : links)
            files += filesToAllowFor(m_path, link);
        files.removeDuplicates();
        return m_choices.allowAll ? QStringList() : linksToAllow(m_path, files);
    }

    LinkState look(LinkedFile& file, std::span<const FileLink> links)
    {
        if (!QFileInfo(file.path).isFile())
            return LinkState::Missing;
        file.toAllow = notAllowed(links);
        const auto isAtHome = [&](const QString& path) { return liesBeside(m_path, path); };
        if (std::ranges::all_of(file.toAllow, isAtHome) &&
            std::ranges::all_of(links, [&](const FileLink& link) { return isCurrent(link); })) {
            file.toAllow.clear();
            std::ranges::copy(links, std::back_inserter(m_result.read));
            return LinkState::Current;
        }
        if (!file.toAllow.empty())
            return LinkState::NotAllowed;
        if (links.front().kind == LinkKind::Picture)
            readPicture(file.path, links.front());
        else
            readTables(file, links);
        return file.toAllow.empty() ? LinkState::Changed : LinkState::NotAllowed;
    }

    /// The project knows its pictures by their bytes, and not by their files.
    void checkNoTwinStays(const QString& path, const std::string& oldKey, const Picture& picture) const
    {
        for (const FileLink& link : m_links | std::views::values | std::views::join) {
            std::vector<std::string_view> hashes{link.hash};
            std::ranges::copy(link.pictures | std::views::values, std::back_inserter(hashes));
            if (std::ranges::count(hashes, oldKey) == 0 || !notAllowed({&link, 1}).empty())
                continue;
            const QStringList files = filesOfLink(m_path, link);
            for (qsizetype place = 0; place < files.size(); ++place) {
                const QString& other = files[place];
                if (hashes[place] == oldKey && other != path && QFileInfo::exists(other) &&
                    hashOfLinkedFile(other) != picture.key()) {
                    throw Error(Message::tr("%1 had the same picture, so it is not clear where this one belongs; "
                                            "choose it again there")
                                    .arg(QFileInfo(other).fileName().toStdString()));
                }
            }
        }
    }

    void readPicture(const QString& path, FileLink link)
    {
        const Picture picture = readPictureFile(path);
        checkNoTwinStays(path, link.hash, picture);
        checkSpritesFit(*m_result.project.tileTypes, link.hash, picture);
        for (const Shared<ProjectScenario>& scenario : m_result.project.scenarios)
            checkSpritesFit(scenario->tileTypes, link.hash, picture);
        m_pictures[link.hash] = picture;
        link.hash = picture.key();
        setLink(m_result.project, m_path, link);
        m_result.read.push_back(link);
        m_result.changes.push_back(
            {Change::Changed, "picture",
             Message::tr("the picture %1 changes").arg(QFileInfo(path).fileName().toStdString())});
    }

    /// All at once, so that two files can swap.
    void replacePictures()
    {
        if (m_pictures.empty())
            return;
        const Project before = m_result.project;
        const Assets held = assetsOf(before);
        replaceAssets(m_result.project, [&](std::string_view key) {
            const auto changed = m_pictures.find(key);
            return changed == m_pictures.end() ? held.at(key) : changed->second;
        });
    }

    /// All of a workbook's sheets, or none.
    void readTables(LinkedFile& file, std::span<const FileLink> links)
    {
        const std::vector<TableSource> all = tablesIn(file.path, qstring(links.front().encoding));
        Project draft = m_result.project;
        DeckUpdates done;
        std::vector<DeckImport> imports;
        std::vector<FileLink> deckLinks;
        std::vector<FileLink> newLinks;
        for (const FileLink& link : links) {
            const TableSource source = sourceOf(link, all);
            if (link.kind == LinkKind::Playtests) {
                readPlaytests(source, link, draft, done.remarks);
                done.links.push_back(linkOfPlaytests(source, draft, link.scenario));
                continue;
            }
            CardRows rows = readCardTable(openCardTable(source, {{}, draft.settings}), file.path);
            // A file that is being written may end anywhere.
            if (rows.table->cards.empty() && !link.cards.empty())
                throw Error(Message::tr("it has no cards below its header"), {}, source.label().toStdString());
            imports.push_back({source, std::move(rows), link.deck});
            deckLinks.push_back(link);
            newLinks.push_back(linkOfDeck(imports.back()));
        }
        file.toAllow = notAllowed(newLinks);
        if (!file.toAllow.empty())
            return;
        for (const DeckUpdates& part : {updateDecks(draft, std::move(imports), deckLinks), done}) {
            settleLinks(draft, m_path, part.links, true);
            std::ranges::copy(part.links, std::back_inserter(m_result.read));
            std::ranges::copy(part.remarks, std::back_inserter(m_result.remarks));
            std::ranges::copy(part.overruled, std::back_inserter(m_result.overruled));
        }
        m_result.project = std::move(draft);
    }

    static TableSource sourceOf(const FileLink& link, std::span<const TableSource> all)
    {
        TableSource source = link.sheet.empty() ? all.front() : sheetNamed(all, link.sheet);
        if (source.sheetName() != link.sheet) {
            throw Error(Message::tr("the sheet “%1” is now called “%2”; import it again")
                            .arg(link.sheet)
                            .arg(source.sheetName()));
        }
        return source;
    }

    void readPlaytests(const TableSource& source, const FileLink& link, Project& draft, Notices& remarks) const
    {
        const PlaytestContext context{draft, m_path.isEmpty() ? std::vector<Revision>() : listRevisions(m_path),
                                      link.scenario};
        PlaytestImport import = readPlaytestTable(openPlaytestTable(source, draft), source.path, context);
        std::ranges::move(import.notices, std::back_inserter(remarks));
        for (const PlaytestCorrection& correction : import.corrections)
            remarks.push_back({correction.text(), {}, source.label().toStdString()});
        importPlaytests(std::move(import)).change(draft);
    }

    QString m_path;
    const RefreshChoices& m_choices;
    LinkRefresh m_result;
    std::map<QString, std::vector<FileLink>> m_links; ///< by their file's path
    std::map<QString, std::string> m_hashes;
    std::map<std::string, Asset, std::less<>> m_pictures; ///< by the key of the one that each replaces
};

} // namespace

Message titleOf(LinkState state)
{
    switch (state) {
    case LinkState::Current: return Message::tr("up to date");
    case LinkState::Changed: return Message::tr("changed");
    case LinkState::Missing: return Message::tr("not found");
    case LinkState::Faulty: return Message::tr("cannot be read");
    case LinkState::NotAllowed: break;
    }
    return Message::tr("not allowed yet");
}

Message useOfLink(const FileLink& link)
{
    if (link.kind == LinkKind::Cards)
        return Message::tr("the deck “%1”").arg(link.deck);
    return link.kind == LinkKind::Picture ? Message::tr("a picture") : Message::tr("playtests");
}

LinkRefresh refreshLinks(const Project& project, const QString& projectPath, const RefreshChoices& choices,
                         const Progress& progress)
{
    return LinkRefresher(project, projectPath, choices).refresh(progress);
}

} // namespace hexwright
