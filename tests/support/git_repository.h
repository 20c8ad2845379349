#pragma once

#include "store/project_file.h"
#include "support/scratch.h"

#include <QProcess>

namespace hexwright {

/// A real repository with a home of its own, whose folder and project have awkward names.
class GitRepository {
public:
    static inline const QString project = QStringLiteral("lev els/Anna's größte $x.hexw");

    /// Its first commit has the project, on the branch "main".
    explicit GitRepository(const Project& content)
    {
        QDir().mkpath(QFileInfo(path()).path());
        createProject(path(), content);
        run("git init -q -b main && git add . && git commit -qm Start");
    }

    [[nodiscard]] QString path(const QString& name = project) const { return m_home.path("our 'game'/" + name); }

    /// In a shell, in which "$P" is the project. Returns the status, and leaves what it printed in `output`.
    int run(const QString& commands)
    {
        QProcessEnvironment environment;
        environment.insert("PATH", QFileInfo(HEXWRIGHT_PROGRAM).path() + ':' + qEnvironmentVariable("PATH"));
        environment.insert("HOME", m_home.path());
        environment.insert("LC_ALL", "C.UTF-8");
        environment.insert("GIT_CONFIG_NOSYSTEM", "1");
        environment.insert("GIT_EDITOR", "true");
        environment.insert("P", project);
        for (const char* name : {"GIT_AUTHOR_NAME", "GIT_COMMITTER_NAME", "EMAIL"})
            environment.insert(name, "anna@example.com");
        QProcess shell;
        shell.setProcessEnvironment(environment);
        shell.setProcessChannelMode(QProcess::MergedChannels);
        shell.setWorkingDirectory(path({}));
        shell.start("sh", {"-ec", commands});
        shell.waitForFinished(-1);
        output = shell.readAll();
        return shell.exitCode();
    }

    /// On that branch, which begins here if it is new.
    void commit(const QString& branch, const std::vector<Patch>& patches)
    {
        run(QStringLiteral("git switch -q %1 || git switch -qc %1").arg(branch));
        for (const Patch& patch : patches)
            updateProject(path(), patch);
        run("git commit -qam Edit");
    }

    /// Of the first scenario.
    static Patch painting(Cell cell, Terrain terrain)
    {
        return {{}, [=](Project& edited) { edited.scenarios[0].edit().tiles.set(cell, tileOf(terrain)); }};
    }

    /// Of a card of the first deck.
    static Patch copies(std::size_t entry, int count)
    {
        return {{}, [=](Project& edited) { edited.decks.edit()[0].cards[entry].copies = count; }};
    }

    /// A small map, "Nest", and a deck of two cards, "Shop".
    static Project nest()
    {
        ProjectScenario scenario{{.name = "Nest"}, {{"kit"}, {"torch"}}, {{"Shop"}}};
        for (int index = 0; index < 36; ++index)
            scenario.tiles.set({index / 6, index % 6}, plainTile);
        Project content;
        content.scenarios.emplace_back(scenario);
        content.cards.edit() = {{.id = "kit"}, {.id = "torch"}};
        content.decks.edit().push_back({.name = "Shop", .cards = {{"kit"}, {"torch"}}});
        return content;
    }

    static Project nestAfter(const std::vector<Patch>& patches)
    {
        Project content = nest();
        for (const Patch& patch : patches)
            applyPatch(content, patch);
        return content;
    }

    QString output;

private:
    Scratch m_home;
};

} // namespace hexwright
