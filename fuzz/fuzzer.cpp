#include "fuzz_targets.h"

#include <QGuiApplication>
#include <QRandomGenerator>
#include <QRegularExpression>

#include <cstdint>

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t mostSize);

/// Changing bytes seldom leaves valid JSON or XML, so most changes replace a whole number or a whole quoted word.
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t mostSize,
                                               unsigned int seed)
{
    static const QRegularExpression number(R"(-?\b\d+\b)");
    static const QRegularExpression word(R"("[\w .-]*"(?!:))");
    static const QStringList extremes =
        QStringLiteral("-2147483648 -1000000 -1 0 1 2 3 5 24 25 255 1000 1024 1000000 2147483647 1e300").split(u' ');
    QRandomGenerator random(seed);
    const bool numbers = random.bounded(2) == 0;
    QString text = QString::fromLatin1(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));
    QList<QRegularExpressionMatch> found;
    for (const QRegularExpressionMatch& match : (numbers ? number : word).globalMatch(text))
        found.append(match);
    if (found.isEmpty() || text.contains(QChar::Null) || random.bounded(4) == 0)
        return LLVMFuzzerMutate(data, size, mostSize);

    const auto anyOf = [&](const auto& list) { return list[random.bounded(list.size())]; };
    const QRegularExpressionMatch place = anyOf(found);
    text.replace(place.capturedStart(), place.capturedLength(), numbers ? anyOf(extremes) : anyOf(found).captured());
    const QByteArray changed = text.toLatin1().left(static_cast<qsizetype>(mostSize));
    std::ranges::copy(changed, data);
    return changed.size();
}

extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    [[maybe_unused]] static const auto* const application = new QGuiApplication(*argc, *argv);
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    static const QString target = qEnvironmentVariable("HEXWRIGHT_FUZZ_TARGET");
    hexwright::runFuzzTarget(target, QByteArray(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)));
    return 0;
}
