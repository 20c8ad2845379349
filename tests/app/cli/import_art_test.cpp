#include "app/cli/program.h"
#include "store/project_file.h"
#include "support/drawn_art.h"
#include "support/test.h"

namespace hexwright {

class ImportArtTest : public QObject {
    Q_OBJECT

private slots:
    void aFolderIsLoadedWholeOrNotAtAllAndOnlyOnce()
    {
        const Scratch folder;
        savedMeadowArt(folder.path("meadow"));
        QCOMPARE(runProgram(folder, "new game.hexw").status, 0);
        folder.write("meadow/bad.png", "no picture");
        VERIFY_CONTAINS(runProgram(folder, "import game.hexw meadow").errors, "bad.png");
        QVERIFY(QFile::remove(folder.path("meadow/bad.png")));
        QCOMPARE(runProgram(folder, "import game.hexw meadow --dry-run --json")["tileTypes"].toArray().size(), 5);
        QVERIFY(loadProject(folder.path("game.hexw")).tileTypes->empty());

        VERIFY_CONTAINS(runProgram(folder, "import game.hexw meadow").output, "Added the tile type “Grass”");
        const Project once = loadProject(folder.path("game.hexw"));
        QCOMPARE(once.tileTypes->size(), 5U);
        VERIFY_CONTAINS(runProgram(folder, "import game.hexw meadow").output, "Updated the tile type “Grass”");
        QVERIFY(loadProject(folder.path("game.hexw")) == once);
    }
};

HEXWRIGHT_TEST(ImportArtTest)

} // namespace hexwright
