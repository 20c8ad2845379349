#include "imports/project_import.h"

#include "edit/playtest_edits.h"
#include "edit/scenario_edits.h"
#include "store/overridden_values.h"
#include "store/project_copies.h"

#include <QFileInfo>

namespace hexwright {
namespace {

void mergeIntoFile(const QString& path, Document& document, FileActions& files)
{
    const QString name = QFileInfo(path).fileName();
    const auto merge = [](const QString& ours, const QString& copy, const Progress& progress) {
        return mergeCopies(ours, {copy}, {}, progress);
    };
    const auto arrive = [&document, &files, name](MergedCopies merged) {
        const CopyMerge& only = merged.merges.front();
        merged.saved.notices = only.notices;
        document.commitDraft();
        files.markSaved(Project(files.base().project), std::move(merged.saved));
        emit files.done((only.before == only.after
                             ? FileActions::tr("Nothing changes with %1")
                             : FileActions::tr("Merged with %1. The history shows what has changed."))
                            .arg(name));
        files.report(FileActions::tr("Merged, with remarks"), files.base().notices);
    };
    files.enqueue(FileActions::tr("Merging with %1…").arg(name), merge, std::tuple(files.path(), path), arrive,
                  FileActions::tr("Could not import the file"));
}

void addScenariosOf(const Project& other, const QString& path, Document& document, FileActions& files)
{
    const std::string name = QFileInfo(path).fileName().toStdString();
    Notices notices;
    const auto add = [&](Project& project) {
        for (const Shared<ProjectScenario>& scenario : other.scenarios) {
            if (project.findScenario(scenario->name) != nullptr)
                notices.push_back(
                    {Message::tr("Replaced “%1”. Undo brings the earlier one back.").arg(scenario->name)});
            Scenario theirs = resolve(other, *scenario);
            std::ranges::move(valuesOverriddenBy(theirs, project), std::back_inserter(notices));
            importScenario(std::move(theirs)).change(project);
        }
        std::vector<Playtest> playtests = playtestsWithout(*other.playtests, *project.playtests);
        std::erase_if(playtests, [&](const Playtest& game) { return other.findScenario(game.scenario) == nullptr; });
        addPlaytests(std::move(playtests)).change(project);
    };
    document.commitDraft();
    if (!document.apply({Message::tr("Import “%1”").arg(name), add}))
        return;
    emit files.done(FileActions::tr("Imported “%1”").arg(QFileInfo(path).fileName()));
    files.report(FileActions::tr("Imported, with remarks"), notices);
}

} // namespace

void importProject(const QString& path, Document& document, FileActions& files)
{
    const auto readUnlessCopy = [](const QString& ours, const QString& other, const Progress& /*progress*/) {
        return !ours.isEmpty() && isCopyOf(ours, other) ? std::nullopt : std::optional(loadProject(other));
    };
    const auto arrive = [&document, &files, path](const std::optional<Project>& other) {
        if (other)
            addScenariosOf(*other, path, document, files);
        else
            files.saveThen([&document, &files, path] { mergeIntoFile(path, document, files); });
    };
    files.job()->whenIdle([&files, path, readUnlessCopy, arrive] {
        files.enqueue(FileActions::tr("Importing %1…").arg(QFileInfo(path).fileName()), readUnlessCopy,
                      std::tuple(files.path(), path), arrive, FileActions::tr("Could not import the file"));
    });
}

} // namespace hexwright
