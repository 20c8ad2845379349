#include "store/revision_merge.h"

#include "edit/clash_marks.h"
#include "edit/names.h"
#include "qtbase/text.h"
#include "store/lineage.h"
#include "store/records.h"

namespace hexwright {
namespace {

Setting settingOf(const ClashMark& mark)
{
    constexpr qsizetype digits = 8;
    const auto& [mine, theirs, base, byGit] = mark.sides;
    // Two who merge each other's work name its clashes alike.
    const QString merge = contentHash((std::min(mine, theirs) + std::max(mine, theirs)).toLatin1()).left(digits);
    const QStringList words = QStringList{byGit ? "git" : "file", mine, theirs} + base;
    return {std::string(clashMarkPrefix) + merge.toStdString() + '.' + std::to_string(mark.place),
            words.join(' ').toStdString() + '\n' + mark.title};
}

} // namespace

ClashMark clashMarkIn(const Setting& setting)
{
    const QString value = qstring(setting.value);
    const QStringList words = value.section('\n', 0, 0).split(' ');
    return {MergeSides{words.value(1), words.value(2), words.mid(3), words.front() == "git"},
            qstring(setting.name).section('.', -1).toUInt(), value.section('\n', 1).toStdString()};
}

QStringList revisionsOfClashes(const Project& project)
{
    QStringList ids;
    for (const Setting& setting : project.settings) {
        if (isClashMark(setting)) {
            const MergeSides sides = clashMarkIn(setting).sides;
            ids << sides.mine << sides.theirs << sides.base;
        }
    }
    return ids;
}

MergeVersions selectVersions(Database& database, const MergeSides& sides)
{
    const Revision mine = revisionWithId(database, sides.mine);
    MergeVersions versions;
    versions.base = sharedProject(database, sides.base, mine);
    versions.mine = selectProject(database, mine);
    versions.theirs = selectProject(database, revisionWithId(database, sides.theirs));
    return versions;
}

Project mergeRevisions(Database& database, const MergeSides& sides, Notices& notices, ClashLog& clashes,
                       AlikePlaytests alike)
{
    const MergeVersions versions = selectVersions(database, sides);
    Project merged = mergeProjects(versions.base, versions.mine, versions.theirs, notices, clashes, alike);
    if (clashes.choice != ClashChoice::AsItIs)
        return merged;
    std::vector<Setting> marks;
    marks.reserve(clashes.met.size());
    for (const MergeClash& clash : clashes.met)
        marks.push_back(settingOf({sides, marks.size(), clash.title.english()}));
    // Git may make one merge twice, as when it picks a commit again.
    const NameSet names = namesIn(marks, &Setting::name);
    std::erase_if(merged.settings, [&](const Setting& setting) { return names.contains(setting.name); });
    merged.settings.insert(merged.settings.end(), marks.begin(), marks.end());
    return merged;
}

} // namespace hexwright
