#pragma once

#include <memory>
#include <utility>

namespace hexwright {

/// A value that its copies share until one of them is edited. It makes a copy of a whole project cheap.
/// Copies may be read on any thread; edit them on one.
template <typename T>
class Shared {
public:
    Shared() : m_value(std::make_shared<T>()) {}
    Shared(T value) : m_value(std::make_shared<T>(std::move(value))) {}

    const T& operator*() const { return *m_value; }
    const T* operator->() const { return m_value.get(); }

    /// The reference holds until this object is next copied.
    T& edit()
    {
        if (m_value.use_count() > 1)
            m_value = std::make_shared<T>(*m_value);
        return *m_value;
    }

    /// True if neither was edited since one was copied from the other.
    [[nodiscard]] bool sharesWith(const Shared& other) const { return m_value == other.m_value; }

    friend bool operator==(const Shared& a, const Shared& b) { return a.sharesWith(b) || *a == *b; }

private:
    std::shared_ptr<T> m_value;
};

} // namespace hexwright
