#include "app/manual/shell.h"
#include "support/test.h"
#include "support/web_engine.h"

namespace hexwright {

class InstallTest : public QObject {
    Q_OBJECT

    Shell m_shell;

private slots:
    void initTestCase()
    {
#ifdef HEXWRIGHT_SANITIZED
        QSKIP("A sanitized build is not for installing");
#endif
        QVERIFY2(m_shell.run("cmake --install build --prefix installed; mv installed moved"), m_shell.trace);
    }

    void theProgramsRunFromThere()
    {
        QVERIFY2(m_shell.run("moved/bin/hexwright new p.hexw --samples --boards; "
                             "moved/bin/hexwright-editor p.hexw --screenshot window.png"),
                 m_shell.trace);
        QVERIFY(bytesOfFile(m_shell.folder().path("window.png")).startsWith("\x89PNG"));
    }

    void theEngineForBrowsersComesAlongAndMustFitTheProgram()
    {
        const QString exportIt = "moved/bin/hexwright export scenarios/duel.json -o game.html";
        if (hasWebEngine()) {
            QVERIFY2(m_shell.run(exportIt), m_shell.trace);
            QVERIFY(!m_shell.run("sed -i '1s|// .|// |' moved/share/hexwright/web-engine.js; " + exportIt));
            VERIFY_CONTAINS(m_shell.trace, "other sources");
            VERIFY_CONTAINS(m_shell.trace, "scripts/build-web-engine");
        }
        QVERIFY(!m_shell.run("rm -rf moved/share/hexwright; " + exportIt));
        VERIFY_CONTAINS(m_shell.trace, "is missing");
        VERIFY_CONTAINS(m_shell.trace, "scripts/build-web-engine");
    }

    void theRunScriptBuildsAllThatIsInstalled()
    {
        if (!QFile::exists(m_shell.folder().path("build/build.ninja")))
            QSKIP("Only Ninja can tell");
        const QString targets =
            QString(bytesOfFile(sourcePath("scripts/run"))).section("\ncompile ", 1).section('\n', 0, 0);
        QVERIFY2(m_shell.run("ninja -C build -t commands " + targets), m_shell.trace);
        const QString commands = m_shell.output;
        QVERIFY2(m_shell.run("find moved/bin moved/share/man moved/lib -type f ! -name '*.cmake' -printf '%f\\n'"),
                 m_shell.trace);
        const QStringList made = m_shell.output.split('\n', Qt::SkipEmptyParts);
        QVERIFY(made.contains("hexwright.1.gz"));
        for (QString name : made)
            QVERIFY2(commands.contains(name.remove(".gz")), qPrintable(name));
    }

    void aClientPlaysTheSameGameAsTheCommandLine()
    {
        QVERIFY2(
            m_shell.run(
                "cmake -G Ninja -S moved/share/doc/hexwright/examples/client -B client -DCMAKE_PREFIX_PATH=~/moved; "
                "cmake --build client; client/play scenarios/duel.json"),
            m_shell.trace);
        const QString hash = m_shell.output.section("Hash ", -1).trimmed();
        QVERIFY(hash.size() > 8);
        QVERIFY(m_shell.run("hexwright simulate scenarios/duel.json --json"));
        VERIFY_CONTAINS(m_shell.output, hash);
    }

    void theHeadersAreThoseThatAClientReads()
    {
        QVERIFY2(m_shell.run("cd moved/include/hexwright; diff <(find . -type f -printf '%P\\n' | sort) "
                             "<(" HEXWRIGHT_COMPILER
                             " -std=c++20 -I. -MM hexwright.h | grep -oE '[a-z_/]+\\.h' | sort -u)"),
                 qPrintable(m_shell.output));
    }

    void aClientCompilesBesideTheMacrosOfUnrealAndWindows()
    {
        QVERIFY2(m_shell.run(HEXWRIGHT_COMPILER " -std=c++20 -fsyntax-only -Imoved/include/hexwright '" +
                             sourcePath("tests/programs/unreal_client.cpp") + "' 2>&1"),
                 qPrintable(m_shell.output.left(2000)));
    }

    void bashCompletesCommandsAndTheirOptions()
    {
        QVERIFY2(m_shell.run("source moved/share/bash-completion/completions/hexwright; "
                             "COMP_WORDS=(hexwright bal) COMP_CWORD=1; _hexwright; echo ${COMPREPLY[*]}; "
                             "COMP_WORDS=(hexwright sweep --va) COMP_CWORD=2; _hexwright; echo ${COMPREPLY[*]}"),
                 m_shell.trace);
        QCOMPARE(m_shell.output, "balance\n--vary\n");
    }

    void theManPageRendersWithoutAWarning()
    {
        QVERIFY2(m_shell.run("zcat moved/share/man/man1/*.gz | groff -man -k -Tutf8 -ww -P-cbou 2>&1"), m_shell.trace);
        VERIFY_CONTAINS(m_shell.output, "--max-seconds");
        QVERIFY2(!m_shell.output.contains("warning:"), qPrintable(m_shell.output.section("warning:", 1, 1).left(200)));
    }

    void theDesktopEntryAndTheFileTypeAreValid()
    {
        QVERIFY2(
            m_shell.run("desktop-file-validate moved/share/applications/hexwright.desktop; "
                        "update-mime-database moved/share/mime; grep -a x-hexwright-project moved/share/mime/magic"),
            m_shell.trace);
    }
};

HEXWRIGHT_TEST(InstallTest)

} // namespace hexwright
