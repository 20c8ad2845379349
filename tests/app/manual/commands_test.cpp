#include "app/manual/shell.h"
#include "support/test.h"
#include "support/web_engine.h"

#include <QRegularExpression>

namespace hexwright {

/// The manual's batches would take many minutes, so each plays ten games, or for three seconds. That is too little to
/// meet targets, to which core/arena/samples holds the samples. A host stays on loopback, and is stopped once it is
/// ready.
constexpr auto withFewGames = R"(
    program=')" HEXWRIGHT_PROGRAM R"('
    if [ "$1" = serve ]; then
        for word; do
            shift
            case $word in 0.0.0.0) word=127.0.0.1 ;; 8437) word=0 ;; esac
            set -- "$@" "$word"
        done
        mkfifo links.$$
        "$program" "$@" >links.$$ &
        { read -r line; kill $!; cat; } <links.$$
        wait $!
        exit
    fi
    for word; do
        shift
        [ "$before" != --max-seconds ] || word=3
        set -- "$@" "$word"
        before=$word
    done
    case "$*" in *--slurm*) exec "$program" "$@" ;; balance*|sweep*|diff*.html*) ;; *) exec "$program" "$@" ;; esac
    for word; do
        shift
        [ "$word" = --games ] || [ "$before" = --games ] || set -- "$@" "$word"
        before=$word
    done
    "$program" "$@" --games 10
    status=$?
    case "$status $*" in 1\ *--check*) exit 0 ;; *) exit $status ;; esac)";

/// Runs the `sh` blocks of each page in order, beside a game.hexw with the samples unless the page makes its own.
class ManualCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void everyCommandWorks_data()
    {
        QTest::addColumn<QString>("commands");
        const QRegularExpression block("^```(\\w*)\n(.*?)^```$", QRegularExpression::MultilineOption |
                                                                     QRegularExpression::DotMatchesEverythingOption);
        const QRegularExpression looksLikeACommand("^(\\$ )?(build/bin/)?hexwright",
                                                   QRegularExpression::MultilineOption);
        // .ci/run and scripts/test-package run these.
        const QRegularExpression runElsewhere("^(scripts/(run|test|build-web-engine)|sudo apt install)\\b.*$",
                                              QRegularExpression::MultilineOption);
        QFileInfoList pages = QDir(sourcePath("docs")).entryInfoList({"*.md"});
        pages.append(QFileInfo(sourcePath("README.md")));
        for (const QFileInfo& page : pages) {
            QString commands;
            for (const QRegularExpressionMatch& found : block.globalMatch(bytesOfFile(page.filePath()))) {
                if (found.captured(1) == "sh")
                    commands += found.captured(2).remove(runElsewhere).remove("build/bin/");
                else
                    QVERIFY2(!found.captured(2).contains(looksLikeACommand), qPrintable(page.fileName()));
            }
            if (!commands.isEmpty())
                QTest::newRow(qPrintable(page.fileName())) << commands;
        }
    }

    void everyCommandWorks()
    {
        QFETCH(const QString, commands);
#ifdef HEXWRIGHT_SANITIZED
        if (commands.contains("cmake"))
            QSKIP("A sanitized build is not for installing");
#endif
        if (commands.contains(QRegularExpression("cpack|export .*\\.html")) && !hasWebEngine())
            QSKIP("scripts/build-web-engine has not run");
        Shell shell;
        shell.addScript("hexwright-editor",
                        "exec '" HEXWRIGHT_BUILD_DIR "/bin/hexwright-editor' \"$@\" --screenshot window.png");
        shell.addScript("hexwright", withFewGames);
        shell.addScript("sbatch", "echo 1"); // scripts/test-cluster uses the real ones
        shell.addScript("squeue", "true");
        if (!commands.contains("new game.hexw"))
            QVERIFY(shell.run("hexwright new game.hexw --samples"));
        if (commands.contains("origin/main"))
            QVERIFY2(shell.commitAsMain("game.hexw"), shell.trace);
        QVERIFY2(shell.run(commands), shell.trace);
    }
};

HEXWRIGHT_TEST(ManualCommandsTest)

} // namespace hexwright
