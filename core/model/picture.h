#pragma once

#include <memory>
#include <string>
#include <string_view>

namespace hexwright {

/// A designer's own PNG or JPEG, or none. Copies share the bytes, and pictures with the same bytes are equal.
class Picture {
public:
    Picture() = default;

    /// Throws an Error if the bytes are past the limit, or do not begin as a PNG or a JPEG does.
    static Picture fromBytes(std::string bytes);
    /// Stands in for a picture whose bytes are kept apart, until a reader has found them.
    static Picture named(std::string key);

    [[nodiscard]] bool empty() const { return m_content == nullptr; }
    /// The hash of its bytes, by which files name it.
    [[nodiscard]] std::string_view key() const { return empty() ? std::string_view() : m_content->key; }
    [[nodiscard]] std::string_view bytes() const { return empty() ? std::string_view() : m_content->bytes; }

    friend bool operator==(const Picture& a, const Picture& b) { return a.key() == b.key(); }

private:
    struct Content {
        std::string key;
        std::string bytes;
    };

    std::shared_ptr<const Content> m_content;
};

} // namespace hexwright
