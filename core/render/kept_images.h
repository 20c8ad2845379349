#pragma once

#include <QCache>
#include <QMutex>

namespace hexwright {

/// The things that were last asked for, up to a number of bytes. Any thread may ask.
template <typename Value>
class KeptImages {
public:
    explicit KeptImages(qsizetype bytes) : m_kept(bytes) {}

    /// `make` returns a Value and its bytes. It may ask for others.
    template <typename Make>
    Value get(quint64 key, Make make)
    {
        if (const QMutexLocker lock(&m_mutex); m_kept.contains(key))
            return *m_kept[key];
        const auto [value, bytes] = make();
        const QMutexLocker lock(&m_mutex);
        m_kept.insert(key, new Value(value), bytes);
        return value;
    }

private:
    QCache<quint64, Value> m_kept;
    QMutex m_mutex;
};

} // namespace hexwright
