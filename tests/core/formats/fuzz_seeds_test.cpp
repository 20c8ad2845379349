#include "fuzz_targets.h"
#include "support/scratch.h"
#include "support/test.h"

namespace hexwright {

/// A seed that a reader refuses leads the fuzzer nowhere. Those called “refused-…” once crashed it.
class FuzzSeedsTest : public QObject {
    Q_OBJECT

private slots:
    void eachIsReadOrRefusedAsItsNameSays()
    {
        for (const QString& target : fuzzTargetNames()) {
            const QFileInfoList seeds = QDir(sourcePath("fuzz/seeds/" + target)).entryInfoList(QDir::Files);
            QVERIFY2(!seeds.isEmpty(), qPrintable(target));
            for (const QFileInfo& seed : seeds) {
                const bool read = runFuzzTarget(target, bytesOfFile(seed.filePath()));
                QVERIFY2(read != seed.fileName().startsWith("refused-"), qPrintable(seed.filePath()));
            }
        }
    }
};

HEXWRIGHT_TEST(FuzzSeedsTest)

} // namespace hexwright
